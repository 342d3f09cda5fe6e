package io.github.catanengine.internal.rules;

import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.SeatChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Production;
import java.util.List;

/** The production in progress as it stood at one moment. Numbers and seats are sets of bits. */
record ProductionReader(State s, int produced, int paid) implements Production {

  @Override
  public List<Integer> numbers() {
    return Dice.numbers(produced);
  }

  @Override
  public Places<Hex> hexes() {
    Topology places = s.rules().places;
    Layout layout = s.layout();
    long[] hexes = places.emptySet();
    for (int left = produced; left != 0; left &= left - 1) {
      int hex = layout.firstNumbered(Integer.numberOfTrailingZeros(left));
      for (; hex != Layout.END; hex = layout.nextNumbered(hex)) {
        Bits.set(hexes, 0, places.firstHex() + hex, hex != s.robber());
      }
    }
    return new PlaceSet<>(places, hexes);
  }

  @Override
  public List<Player> emptyHanded() {
    int seats = produced == 0 ? 0 : SeatChanges.remaining(s) & ~paid;
    return Seats.players(s.rules(), seats, s.current());
  }
}
