package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import java.util.random.RandomGenerator;

/** Deals whole games that fit what a viewer knows. */
public final class Dealer {
  private Dealer() {}

  /** Returns a state with a fresh seed whose secrets are dealt at random. */
  public static State sample(Knowledge known, RandomGenerator random) {
    State s = new State(known.standIn());
    long unseen = 0;
    for (int seat = 0; seat < s.rules().seats; seat++) {
      unseen += seat == known.viewer() ? 0 : s.hand(seat);
    }
    Lanes lanes = s.rules().box.cardLanes;
    for (int seat = 0; seat < s.rules().seats; seat++) {
      if (seat != known.viewer()) {
        long hand = 0;
        for (int left = s.handSize(seat); left > 0; left--) {
          long card = lanes.one(lanes.kindAt(unseen, random.nextInt(lanes.size(unseen))));
          hand += card;
          unseen -= card;
        }
        Secrets.setHand(s, seat, hand);
      }
    }
    Secrets.setVariantStates(s, known.sampleVariantStates(random));
    s.reseed(random.nextLong());
    return s;
  }
}
