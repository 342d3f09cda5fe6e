package io.github.catanengine.internal.state;

import io.github.catanengine.board.Harbor;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;
import java.util.Arrays;

/**
 * What each player's buildings bring, kept ready for the rules: harbor rates, income from each
 * number, and the hexes where the robber finds them. It follows from the pieces on the board.
 */
public final class Estates {
  private static final int BANK_RATE = 4;
  private static final int NUMBERS = 11;

  // A row of words for the rates and one for each number from 2, with a word for each seat and one
  // for their total. A set of hexes for each seat follows.
  private static final int RATES = 1;

  private final long[] words;
  private final int rowLength;
  private final int setLength;

  /** The seats whose buildings bring nothing. */
  private int idle;

  Estates(Ruleset rules) {
    rowLength = rules.seats + 1;
    setLength = Bits.words(rules.places.hexes);
    words = new long[hexesOf(rules.seats)];
    clear(rules);
  }

  Estates(Estates other) {
    words = other.words.clone();
    rowLength = other.rowLength;
    setLength = other.setLength;
    idle = other.idle;
  }

  /** Becomes a copy of another of the same size. */
  void copyFrom(Estates other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
    idle = other.idle;
  }

  /** Leaves some seats' buildings out when they are next taken in. */
  void leaveOut(int seats) {
    idle = seats;
  }

  private int row(int number) {
    return (number - RATES) * rowLength;
  }

  private int hexesOf(int seat) {
    return (1 + NUMBERS) * rowLength + seat * setLength;
  }

  /** Returns, as a bundle, how many cards of each kind a seat pays the bank for one. */
  public long rates(int seat) {
    return words[row(RATES) + seat];
  }

  /** Returns the bundle that a number brings a seat, the robber and variants aside. */
  public long income(int number, int seat) {
    return words[row(number) + seat];
  }

  /** Returns the bundle that a number brings all seats together. */
  public long totalIncome(int number) {
    return income(number, rowLength - 1);
  }

  /** Returns one word of the set of hexes on which a seat has a building. */
  public long hexes(int seat, int word) {
    return words[hexesOf(seat) + word];
  }

  /** Returns the seats with a building on a hex. */
  public int seatsOn(int hex) {
    int seats = 0;
    for (int seat = 0; seat < rowLength - 1; seat++) {
      seats |= Bits.get(words, hexesOf(seat), hex) ? Seats.of(seat) : 0;
    }
    return seats;
  }

  void clear(Ruleset rules) {
    Arrays.fill(words, 0);
    Arrays.fill(words, row(RATES), rules.seats, rules.box.cardLanes.ofEach(BANK_RATE));
  }

  /** Takes in a building on a corner, in place of one that yields no more, or of NONE. */
  void add(Ruleset rules, Layout layout, int seat, int corner, int piece, int replaced) {
    if (Seats.has(idle, seat)) {
      return;
    }
    Lanes lanes = rules.box.cardLanes;
    for (int hex : rules.places.hexesAt(corner)) {
      Bits.set(words, hexesOf(seat), hex);
      if (layout.token(hex) != 0) {
        long cards =
            layout.income(piece, hex) - (replaced == State.NONE ? 0 : layout.income(replaced, hex));
        int row = row(layout.token(hex));
        words[row + seat] = lanes.plusCapped(words[row + seat], cards);
        words[row + rules.seats] = lanes.plusCapped(words[row + rules.seats], cards);
      }
    }
    for (int side : rules.places.sidesAt(corner)) {
      Harbor harbor = layout.harborOn(side);
      if (harbor != null) {
        addHarbor(rules.box, seat, harbor);
      }
    }
  }

  private void addHarbor(Box box, int seat, Harbor harbor) {
    for (int kind = 0; kind < box.resources.size(); kind++) {
      int saving = box.cardLanes.count(rates(seat), kind) - harbor.rate();
      Resource resource = box.resources.get(kind);
      if (saving > 0 && harbor.resource().orElse(resource).equals(resource)) {
        words[row(RATES) + seat] -= box.cardLanes.of(saving, kind);
      }
    }
  }
}
