package io.github.catanengine.internal.features;

import io.github.catanengine.internal.ruleset.AddedFeature;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.spi.PublicGame;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/** All features of a configuration's games, in their order. Immutable. */
public final class Schema {
  private final Ruleset rules;
  private final Section[] sections;
  private final int size;

  /** An array that stays in the cache, and one copy, are faster than single writes to a buffer. */
  @SuppressWarnings("ThreadLocalUsage") // Each schema has its own size.
  private final ThreadLocal<float[]> drafts = ThreadLocal.withInitial(() -> new float[size()]);

  public Schema(Ruleset rules) {
    Sections all = new Sections(rules);
    BoardFeatures.addTo(all);
    CardFeatures.addTo(all);
    TurnFeatures.addTo(all);
    VariantFeatures.addTo(all);
    this.rules = rules;
    this.sections = all.all.toArray(new Section[0]);
    this.size = all.size;
  }

  public int size() {
    return size;
  }

  public List<Section> sections() {
    return List.of(sections);
  }

  /**
   * Writes the observation of a game that {@linkplain #fits fits}, into a buffer with room.
   *
   * @param seen the same state, with the variants' secrets redacted
   */
  public void write(State s, PublicGame seen, int viewer, int openSeats, FloatBuffer out) {
    float[] cells = drafts.get();
    Arrays.fill(cells, 0);
    Sheet sheet = new Sheet(s, seen, viewer, openSeats, cells);
    for (Section section : sections) {
      sheet.write(section);
    }
    out.put(cells);
  }

  /** Returns whether the games of other rules have the same features. */
  public boolean fits(Ruleset other) {
    return other.seats == rules.seats
        && other.owners == rules.owners
        && other.hasVariants == rules.hasVariants
        && other.board.hexes().equals(rules.board.hexes())
        && (other.box == rules.box || isAlike(other.box, rules.box))
        && (other.hooks == rules.hooks || isAlike(other.hooks, rules.hooks));
  }

  private static boolean isAlike(Box one, Box other) {
    return one.resources.all().equals(other.resources.all())
        && one.developmentCards.all().equals(other.developmentCards.all())
        && one.pieces.all().equals(other.pieces.all())
        && one.terrains.all().equals(other.terrains.all());
  }

  private static boolean isAlike(Hooks one, Hooks other) {
    boolean alike =
        one.awards.all().equals(other.awards.all())
            && one.phases.all().equals(other.phases.all())
            && one.sequence.steps.all().equals(other.sequence.steps.all())
            && one.shelf.counters.all().equals(other.shelf.counters.all())
            && one.shelf.markers.all().equals(other.shelf.markers.all())
            && one.piles.all().equals(other.piles.all())
            && one.features.length == other.features.length;
    for (int i = 0; alike && i < one.features.length; i++) {
      AddedFeature feature = one.features[i];
      alike =
          feature.name().equals(other.features[i].name())
              && feature.axes().equals(other.features[i].axes());
    }
    return alike;
  }
}
