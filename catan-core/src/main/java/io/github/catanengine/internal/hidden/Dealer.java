package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.position.Soundness;
import io.github.catanengine.internal.rules.Scoring;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.State;
import java.util.random.RandomGenerator;

/** Deals whole games that fit what a viewer knows. */
public final class Dealer {
  /** A variant's invariants and wins can only be tried out, and a faulty sampler may never fit. */
  private static final int MOST_ATTEMPTS = 1000;

  private static final int ATTEMPTS_WITH_ANY_CARDS = 100;

  private Dealer() {}

  /** Returns a state with a fresh seed whose secrets are dealt at random. */
  public static State sample(Knowledge known, RandomGenerator random) {
    return sample(known, new Shuffle(known), random);
  }

  /** Returns a state with a fresh seed, hands from a source, and all other secrets at random. */
  public static State sample(Knowledge known, HandSource hands, RandomGenerator random) {
    State s = State.copyOf(known.standIn());
    Hooks hooks = s.rules().hooks;
    boolean triesWins = hooks.hiddenPoints.length + hooks.winners.length > 0;
    int attempts = 0;
    do {
      FaceDown.shuffle(s, random);
      hands.deal(s, random);
      // Hidden points may be negative and a win denied, so at first no victory point card is ruled
      // out.
      boolean limited = !triesWins || attempts >= ATTEMPTS_WITH_ANY_CARDS;
      DevelopmentDeal.deal(s, known, limited, random);
      known.sampleVariantStates(s, random);
    } while (!(keepsInvariants(s) && (!triesWins || Scoring.winners(s) == s.winners()))
        && ++attempts < MOST_ATTEMPTS);
    s.reseed(random.nextLong());
    return s;
  }

  static boolean keepsInvariants(State s) {
    return s.rules().hooks.invariants.length == 0 || Soundness.brokenInvariant(s).isEmpty();
  }

  /** Returns cards drawn blindly from a bundle that has enough. */
  static long draw(Lanes lanes, long bundle, int count, RandomGenerator random) {
    int size = lanes.size(bundle);
    if (count == size) {
      return bundle;
    }
    long drawn = 0;
    for (int i = 0; i < count; i++) {
      drawn += lanes.one(lanes.kindAt(bundle - drawn, random.nextInt(size - i)));
    }
    return drawn;
  }

  /** Returns in how many ways some things can be chosen from more. */
  static double choices(int from, int chosen) {
    double ways = chosen > from ? 0 : 1;
    for (int i = 1; i <= Math.min(chosen, from - chosen); i++) {
      ways = ways * (from - i + 1) / i;
    }
    return ways;
  }
}
