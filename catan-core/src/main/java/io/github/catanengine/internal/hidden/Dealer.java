package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.rules.Scoring;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.State;
import java.util.random.RandomGenerator;

/** Deals whole games that fit what a viewer knows. */
public final class Dealer {
  /** A variant's hidden points can only be tried out, and a faulty sampler may never fit. */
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
    boolean hidesPoints = s.rules().hooks.hiddenPoints.length > 0;
    int attempts = 0;
    do {
      hands.deal(s, random);
      // Hidden points may be negative, so at first no number of victory point cards is ruled out.
      boolean limited = !hidesPoints || attempts >= ATTEMPTS_WITH_ANY_CARDS;
      DevelopmentDeal.deal(s, known, limited, random);
      known.sampleVariantStates(s, random);
    } while (hidesPoints && Scoring.isWinning(s) != s.isOver() && ++attempts < MOST_ATTEMPTS);
    s.reseed(random.nextLong());
    return s;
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
