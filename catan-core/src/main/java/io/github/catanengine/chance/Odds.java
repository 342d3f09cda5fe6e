package io.github.catanengine.chance;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Outcomes with exact probabilities: each is its weight out of the total weight.
 *
 * <p>Odds are equal when they give the same outcomes the same weights in the same order. The order
 * matters because a draw is a <em>ticket</em>, a number below the total, and the outcomes own
 * consecutive tickets.
 */
public final class Odds {
  private static final Odds NONE = builder().build();
  private static final Odds TWO_DICE = pairsOfDice();

  private final ImmutableList<Outcome> outcomes;
  private final int total;

  /** For each outcome, the ticket after its last. */
  private final int[] ends;

  /** Most odds are only drawn from, which needs no map. Threads may race to make it. */
  private @Nullable ImmutableMap<Outcome, Integer> weights;

  private Odds(ImmutableList<Outcome> outcomes, int[] ends) {
    this.outcomes = outcomes;
    this.ends = ends;
    this.total = ends.length == 0 ? 0 : ends[ends.length - 1];
  }

  /** Returns the odds of an action that leaves nothing to chance: they have no outcome. */
  public static Odds none() {
    return NONE;
  }

  /** Returns the 36 equally likely throws of two dice: 1 1, 1 2, and so on to 6 6. */
  public static Odds twoDice() {
    return TWO_DICE;
  }

  /** Returns a builder with no outcome yet. */
  public static Builder builder() {
    return new Builder();
  }

  private static Odds pairsOfDice() {
    Builder odds = builder();
    for (int first = 1; first <= 6; first++) {
      for (int second = 1; second <= 6; second++) {
        odds.add(Outcome.dice(first, second), 1);
      }
    }
    return odds.build();
  }

  /** Returns each outcome that can happen, once. */
  public List<Outcome> outcomes() {
    return outcomes;
  }

  /** Returns whether there is no outcome at all. */
  public boolean isEmpty() {
    return total == 0;
  }

  /** Returns the outcome's weight, which is 0 if it cannot happen. */
  public int weight(Outcome outcome) {
    return weights().getOrDefault(outcome, 0);
  }

  private ImmutableMap<Outcome, Integer> weights() {
    ImmutableMap<Outcome, Integer> known = weights;
    if (known == null) {
      ImmutableMap.Builder<Outcome, Integer> all = ImmutableMap.builder();
      for (int i = 0; i < ends.length; i++) {
        all.put(outcomes.get(i), ends[i] - (i == 0 ? 0 : ends[i - 1]));
      }
      known = all.buildOrThrow();
      weights = known;
    }
    return known;
  }

  /** Returns the sum of the weights. */
  public int totalWeight() {
    return total;
  }

  /** Returns the outcome's weight divided by the total, or 0 if it cannot happen. */
  public double probability(Outcome outcome) {
    return isEmpty() ? 0 : (double) weight(outcome) / total;
  }

  /**
   * Returns the outcome that owns a ticket.
   *
   * @throws IndexOutOfBoundsException unless the ticket is from 0 to just below the total weight
   */
  public Outcome outcomeAt(int ticket) {
    checkElementIndex(ticket, total, "ticket");
    if (total == outcomes.size()) {
      return outcomes.get(ticket);
    }
    int index = 0;
    while (ticket >= ends[index]) {
      index++;
    }
    return outcomes.get(index);
  }

  /** Returns these odds given that the outcome passes a test. */
  public Odds filter(Predicate<? super Outcome> possible) {
    Builder kept = builder();
    weights().forEach((outcome, weight) -> kept.add(outcome, possible.test(outcome) ? weight : 0));
    return kept.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Odds that
        && outcomes.equals(that.outcomes)
        && Arrays.equals(ends, that.ends);
  }

  @Override
  public int hashCode() {
    return weights().hashCode();
  }

  @Override
  public String toString() {
    return weights() + " of " + total;
  }

  /** Collects outcomes in order. */
  public static final class Builder {
    private final Map<Outcome, Integer> weights = new LinkedHashMap<>();
    private int total;

    private Builder() {}

    /**
     * Adds weight to an outcome. A weight of 0 adds nothing.
     *
     * @throws IllegalArgumentException if the weight is negative or the total outgrows an int
     */
    @CanIgnoreReturnValue
    public Builder add(Outcome outcome, int weight) {
      checkArgument(weight >= 0, "%s has the negative weight %s", outcome, weight);
      checkArgument(weight <= Integer.MAX_VALUE - total, "the weights add up to more than an int");
      if (weight > 0) {
        weights.merge(requireNonNull(outcome), weight, Integer::sum);
        total += weight;
      }
      return this;
    }

    /** Returns the odds collected so far. */
    public Odds build() {
      Outcome[] outcomes = new Outcome[weights.size()];
      int[] ends = new int[outcomes.length];
      int index = 0;
      for (Map.Entry<Outcome, Integer> weight : weights.entrySet()) {
        outcomes[index] = weight.getKey();
        ends[index] = weight.getValue() + (index == 0 ? 0 : ends[index - 1]);
        index++;
      }
      return new Odds(ImmutableList.copyOf(outcomes), ends);
    }
  }
}
