package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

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

  /** Returns a set of numbers that can produce, given as bits, in ascending order. */
  public static List<Integer> numbers(int bits) {
    return Integer.bitCount(bits) == 1
        ? List.of(Integer.numberOfTrailingZeros(bits))
        : IntStream.rangeClosed(2, 12).filter(n -> (bits >>> n & 1) != 0).boxed().toList();
  }

  /** Returns the bits of some numbers, which must be those of tokens. */
  public static int bitsOf(List<Integer> numbers) {
    int bits = 0;
    for (int number : numbers) {
      checkArgument(number >= 2 && number <= 12 && number != 7, "no hex produces on %s", number);
      bits |= 1 << number;
    }
    return bits;
  }
}
