package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.stream.IntStream;

/** The part of a configuration that no seed changes: who plays, by which options, with what. */
public final class Roster {
  private final Kinds<Player> players;
  private final Options options;
  private final Box box;
  private final List<ImmutableList<Player>> alone;

  /** Seats players, if the box has room for that many. */
  public Roster(List<String> names, Options options, Box box) {
    box.checkSeats(names.size());
    List<Player> seated =
        IntStream.range(0, names.size())
            .mapToObj(seat -> Player.of(seat, names.get(seat)))
            .toList();
    this.players = new Kinds<>("player", seated);
    this.options = options;
    this.box = box;
    this.alone = seated.stream().map(ImmutableList::of).toList();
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
