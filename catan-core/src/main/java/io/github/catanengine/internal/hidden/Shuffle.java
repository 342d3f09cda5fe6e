package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.OpenOffer;
import java.util.random.RandomGenerator;

/**
 * The hands as a view alone tells them: the unseen cards shuffled and dealt, given that the makers
 * of open offers hold what they offer.
 *
 * <p>Handing out the offered cards first and dealing the loose ones always fits, but favours a hand
 * by the number of ways in which it could make its offer. Keeping such a deal with one chance in
 * that number undoes the bias exactly. If no deal is kept soon, as with very large offers, the last
 * one is stirred by Metropolis swaps, which converge to the same distribution.
 */
final class Shuffle implements HandSource {
  private static final int MOST_DEALS = 64;
  private static final int SWAPS_PER_CARD = 50;

  private final Lanes lanes;
  private final long[] fixed;
  private final int[] room;
  private final long loose;
  private final boolean isBiased;

  Shuffle(Knowledge known) {
    State s = known.standIn();
    lanes = s.rules().box.cardLanes;
    fixed = new long[s.rules().seats];
    room = new int[fixed.length];
    long unseen = 0;
    for (int seat = 0; seat < fixed.length; seat++) {
      if (known.sees(seat)) {
        fixed[seat] = s.hand(seat);
      } else {
        room[seat] = s.handSize(seat);
        unseen += s.hand(seat);
      }
    }
    boolean offered = false;
    for (OpenOffer offer : s.offers()) {
      int seat = offer.player().seat();
      long cards = s.rules().box.pack(offer.gives());
      // Only a state folded from part of an action has an offer that cannot be held.
      if (offer.gives().size() <= room[seat] && lanes.contains(unseen, cards)) {
        fixed[seat] = cards;
        room[seat] -= offer.gives().size();
        unseen -= cards;
        offered = true;
      }
    }
    loose = unseen;
    isBiased = offered && hasSeveralWithRoom();
  }

  private boolean hasSeveralWithRoom() {
    int seats = 0;
    for (int cards : room) {
      seats += cards > 0 ? 1 : 0;
    }
    return seats > 1;
  }

  @Override
  public void deal(State s, RandomGenerator random) {
    for (int deals = 0; deals < MOST_DEALS; deals++) {
      long left = loose;
      double bias = 1;
      for (int seat = 0; seat < fixed.length; seat++) {
        long drawn = Dealer.draw(lanes, left, room[seat], random);
        left -= drawn;
        Secrets.setHand(s, seat, fixed[seat] + drawn);
        bias *= bias(seat, s.hand(seat));
      }
      if (!isBiased || random.nextDouble() * bias < 1) {
        return;
      }
    }
    stir(s, random);
  }

  private double bias(int seat, long hand) {
    double ways = 1;
    for (int kind = 0; isBiased && fixed[seat] != 0 && kind < lanes.kinds(); kind++) {
      ways *= Dealer.choices(lanes.count(hand, kind), lanes.count(fixed[seat], kind));
    }
    return ways;
  }

  private void stir(State s, RandomGenerator random) {
    int cards = lanes.size(loose);
    for (int swaps = 0; swaps < SWAPS_PER_CARD * cards; swaps++) {
      int one = holderOf(random.nextInt(cards));
      int other = holderOf(random.nextInt(cards));
      if (one != other) {
        long change = looseCard(s, other, random) - looseCard(s, one, random);
        double before = bias(one, s.hand(one)) * bias(other, s.hand(other));
        double after = bias(one, s.hand(one) + change) * bias(other, s.hand(other) - change);
        if (random.nextDouble() * after < before) {
          Secrets.setHand(s, one, s.hand(one) + change);
          Secrets.setHand(s, other, s.hand(other) - change);
        }
      }
    }
  }

  private int holderOf(int looseCard) {
    int seat = 0;
    for (int passed = room[0]; passed <= looseCard; passed += room[seat]) {
      seat++;
    }
    return seat;
  }

  private long looseCard(State s, int seat, RandomGenerator random) {
    return Dealer.draw(lanes, s.hand(seat) - fixed[seat], 1, random);
  }
}
