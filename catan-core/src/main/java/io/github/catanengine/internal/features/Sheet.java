package io.github.catanengine.internal.features;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Cells;
import io.github.catanengine.spi.PublicGame;
import java.util.List;

/**
 * One observation while it is written, section by section. The state may be the true one, so a
 * writer reads a seat's cards only if the viewer {@linkplain #sees sees} them.
 */
final class Sheet {
  final State s;

  /** The same state, with the variants' secrets redacted. */
  final PublicGame game;

  final int viewer;
  private final int openSeats;
  private final int seats;
  private final float[] cells;

  /** Where the current section begins. */
  private int start;

  /** The viewer may be NOBODY, who sits where the first seat does. */
  Sheet(State s, PublicGame game, int viewer, int openSeats, float[] cells) {
    this.s = s;
    this.game = game;
    this.viewer = viewer;
    this.openSeats = openSeats;
    this.seats = s.rules().seats;
    this.cells = cells;
  }

  void write(Section section) {
    start = section.offset();
    section.writer().write(this);
  }

  boolean sees(int seat) {
    return Seats.has(openSeats, seat);
  }

  /** Returns how far clockwise from the viewer a seat is. A neutral stays where it is. */
  int row(int seat) {
    int distance = seat - Math.max(viewer, 0);
    return seat >= seats ? seat : distance + (seats & (distance >> 31));
  }

  void put(int cell, int value) {
    cells[start + cell] = value;
  }

  void add(int cell, int amount) {
    cells[start + cell] += amount;
  }

  /** Puts the count of each kind of card in a row. */
  void putCards(int row, Lanes lanes, long bundle) {
    for (int kind = 0; bundle != 0 && kind < lanes.kinds(); kind++) {
      put(row * lanes.kinds() + kind, lanes.count(bundle, kind));
    }
  }

  /** Returns the current section as a variant's code gets it. */
  Cells cells(String name, List<Scale> scales) {
    return (amount, keys) -> {
      checkArgument(
          keys.length == scales.size(),
          "%s takes %s keys, not %s",
          name,
          scales.size(),
          keys.length);
      int cell = 0;
      for (int axis = 0; axis < keys.length; axis++) {
        Scale scale = scales.get(axis);
        int position = position(scale, keys[axis]);
        checkArgument(
            position >= 0 && position < scale.size(), "%s has no cell for %s", name, keys[axis]);
        cell = cell * scale.size() + position;
      }
      add(cell, amount);
    };
  }

  private int position(Scale scale, Object key) {
    return scale.ofSeats() && key instanceof Player player
        ? row(s.rules().ownerOf(player))
        : scale.positions().getOrDefault(key, -1);
  }
}
