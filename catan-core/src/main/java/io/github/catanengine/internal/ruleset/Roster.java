package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a configuration that no seed changes: who plays, by which options, with what. */
public final class Roster {
  private final Kinds<Player> players;

  /** The players by seat, only to be read. */
  final Player[] seated;

  private final Options options;
  private final Box box;
  private final List<ImmutableList<Player>> alone;
  private @Nullable Shape lastShape;
  final KnownHooks knownHooks = new KnownHooks();

  /** What boards of one shape share. They share their list of hexes too, which identifies it. */
  record Shape(List<Hex> hexes, Topology places, Catalogue catalogue) {}

  /** Seats players, if the box has room for that many. */
  public Roster(List<String> names, Options options, Box box) {
    box.checkSeats(names.size());
    List<Player> seated =
        IntStream.range(0, names.size())
            .mapToObj(seat -> Player.of(seat, names.get(seat)))
            .toList();
    this.players = new Kinds<>("player", seated);
    this.seated = seated.toArray(new Player[0]);
    this.options = options;
    this.box = box;
    this.alone = seated.stream().map(ImmutableList::of).toList();
  }

  /**
   * Returns a board's shape, which is nearly always the last one's. Threads may race to find it.
   */
  @SuppressWarnings("ReferenceEquality")
  Shape shapeOf(Board board) {
    Shape shape = lastShape;
    if (shape == null || shape.hexes() != board.hexes()) {
      Topology places = Topology.of(board);
      shape =
          new Shape(
              board.hexes(), places, Catalogue.of(players.all(), places, box.resources.all()));
      lastShape = shape;
    }
    return shape;
  }

  public Kinds<Player> players() {
    return players;
  }

  public Options options() {
    return options;
  }

  public Box box() {
    return box;
  }

  /** Returns the list of one player, which most events about who is awaited can share. */
  public ImmutableList<Player> alone(int seat) {
    return alone.get(seat);
  }
}
