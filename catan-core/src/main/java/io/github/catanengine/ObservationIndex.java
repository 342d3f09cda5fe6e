package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.catanengine.internal.features.Scale;
import io.github.catanengine.internal.features.Schema;
import io.github.catanengine.internal.features.Section;
import io.github.catanengine.internal.hidden.Knowledge;
import io.github.catanengine.internal.hidden.Sight;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.model.Player;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * What a viewer knows as a fixed number of floats, for learning agents. Immutable.
 *
 * <p>An <em>observation</em> is made of named {@link Feature}s, whose cells hold whole numbers,
 * unscaled. Players are counted clockwise from the viewer, so one model serves every seat, and
 * places are numbered as by the {@link PlaceIndex}. Equal views give equal observations.
 *
 * <p>The features depend on the number of players, the shape of the board and the variants, but not
 * on the seed. A later release may add features and so move others: find them by name.
 */
public final class ObservationIndex {
  private final Schema schema;
  private final ImmutableMap<String, Feature> features;

  private ObservationIndex(Schema schema) {
    this.schema = schema;
    this.features =
        Maps.uniqueIndex(
            Lists.transform(schema.sections(), ObservationIndex::describe), Feature::name);
  }

  private static Feature describe(Section section) {
    return ImmutableFeature.of(
        section.name(), section.offset(), Lists.transform(section.scales(), Scale::labels));
  }

  /** Returns the index of a configuration's games. */
  public static ObservationIndex of(GameConfig config) {
    return new ObservationIndex(new Schema(config.resolve()));
  }

  /** Returns how many floats an observation has. */
  public int size() {
    return schema.size();
  }

  /** Returns the features, in the order of their cells. */
  public List<Feature> features() {
    return features.values().asList();
  }

  /**
   * Returns the feature of that name.
   *
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  public Feature feature(String name) {
    Feature feature = features.get(name);
    if (feature == null) {
      throw new IllegalArgumentException(Choices.noneOf("feature", name, features.keySet()));
    }
    return feature;
  }

  /**
   * Writes a view's observation over the first {@link #size} floats of an array.
   *
   * @throws IllegalArgumentException as {@link #write(PlayerView, FloatBuffer)} does
   */
  public void write(PlayerView view, float[] out) {
    write(view, FloatBuffer.wrap(out));
  }

  /**
   * Writes a view's observation at a buffer's position, and moves that past it. An onlooker counts
   * the players from the first seat.
   *
   * @throws IllegalArgumentException if there is too little room, or the game has another index;
   *     nothing is then written
   */
  public void write(PlayerView view, FloatBuffer out) {
    Knowledge known = view.knowledge();
    write(view.packed(), view, known.viewer(), known.openSeats(), out);
  }

  /**
   * Writes what a player observes of a game over the first {@link #size} floats of an array.
   *
   * @throws IllegalArgumentException as {@link #write(ReadableGame, Player, FloatBuffer)} does
   */
  public void write(ReadableGame game, Player viewer, float[] out) {
    write(game, viewer, FloatBuffer.wrap(out));
  }

  /**
   * Writes the observation that a player's view of a state or a playout would give. Unless part of
   * the board lies face down, it makes no view, and so is much faster.
   *
   * @throws IllegalArgumentException as {@link #write(PlayerView, FloatBuffer)} does, or if the
   *     player is not in the game
   */
  public void write(ReadableGame game, Player viewer, FloatBuffer out) {
    State state = game.packed();
    int seat = state.rules().seatOf(viewer);
    if (state.hasFaceDown()) {
      write(new PlayerView(Knowledge.of(state.detachedCopy(), seat)), out);
    } else {
      write(state, new Glimpse(state, viewer), seat, Sight.of(state, seat), out);
    }
  }

  private void write(
      State state, ReadablePublicGame seen, int seat, int openSeats, FloatBuffer out) {
    checkArgument(schema.fits(state.rules()), "the game has another observation index");
    checkArgument(
        out.remaining() >= size(),
        "an observation has %s floats, and there is room for %s",
        size(),
        out.remaining());
    schema.write(state, seen, seat, openSeats, out);
  }
}
