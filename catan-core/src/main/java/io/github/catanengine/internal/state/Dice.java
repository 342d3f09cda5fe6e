package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import java.util.Arrays;

/** A throw of two dice as a <em>pair</em>: its ticket in {@link Odds#twoDice}. */
public final class Dice {
  public static final int PAIRS = 36;

  private static final Outcome[] OUTCOMES = Odds.twoDice().outcomes().toArray(new Outcome[0]);
  private static final int[] TOTALS = Arrays.stream(OUTCOMES).mapToInt(Outcome::total).toArray();

  private Dice() {}

  public static int total(int pair) {
    return TOTALS[pair];
  }

  public static Outcome outcome(int pair) {
    return OUTCOMES[pair];
  }

  /** Returns the pair of an outcome that must be a throw of two dice. */
  public static int pairOf(Outcome outcome) {
    checkArgument(Odds.twoDice().weight(outcome) > 0, "two dice cannot show %s", outcome);
    return 6 * (outcome.faces().get(0) - 1) + outcome.faces().get(1) - 1;
  }
}
