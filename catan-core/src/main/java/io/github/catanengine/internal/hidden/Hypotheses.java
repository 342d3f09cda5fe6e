package io.github.catanengine.internal.hidden;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Every way in which the cards may lie, each with its probability. */
final class Hypotheses implements Hands {
  /** The most that are kept. It bounds the time and memory that an event can take. */
  static final int MOST = 10_000;

  private final Lanes lanes;
  private final List<Deal> deals;
  private final double[] weights;
  private final double[] runningTotals;
  private final boolean exact;

  /** What has changed hands in plain sight. It is added to every deal, so that none is copied. */
  private final long[] seen;

  /** A bundle for each seat. */
  static final class Deal {
    private final long[] hands;

    Deal(long[] hands) {
      this.hands = hands;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Deal that && Arrays.equals(hands, that.hands);
    }

    @Override
    public int hashCode() {
      long hash = 0;
      for (long hand : hands) {
        hash = SeededRandom.mix(hash + hand);
      }
      return (int) hash;
    }
  }

  /** Takes over the deals and their weights, which need not sum to 1. */
  Hypotheses(Lanes lanes, List<Deal> deals, double[] weights, long[] seen, boolean exact) {
    checkArgument(!deals.isEmpty(), Bounds.IMPOSSIBLE);
    this.lanes = lanes;
    this.deals = deals;
    this.weights = weights;
    this.seen = seen;
    this.exact = exact || deals.size() == 1;
    runningTotals = new double[deals.size()];
    double sum = Arrays.stream(weights, 0, deals.size()).sum();
    for (int i = 0; i < deals.size(); i++) {
      // However unlikely a deal becomes, rounding must not rule it out.
      weights[i] = Math.max(weights[i] / sum, 1e-200);
      runningTotals[i] = weights[i] + (i == 0 ? 0 : runningTotals[i - 1]);
    }
  }

  private Hypotheses(Hypotheses same, long[] seen) {
    this.lanes = same.lanes;
    this.deals = same.deals;
    this.weights = same.weights;
    this.runningTotals = same.runningTotals;
    this.exact = same.exact;
    this.seen = seen;
  }

  private long hand(Deal deal, int seat) {
    return deal.hands[seat] + seen[seat];
  }

  @Override
  public Hands exchange(int seat, long gives, long gets) {
    long[] moved = seen.clone();
    moved[seat] += gets - gives;
    return new Hypotheses(
        gives == 0 ? this : weighed(deal -> lanes.contains(hand(deal, seat), gives) ? 1 : 0),
        moved);
  }

  @Override
  public Hands lacking(int seat, int kind) {
    return weighed(deal -> lanes.count(hand(deal, seat), kind) == 0 ? 1 : 0);
  }

  @Override
  public Hands yielding(int seat, int kind) {
    return weighed(deal -> lanes.count(hand(deal, seat), kind));
  }

  /** Bayes' rule. */
  private Hypotheses weighed(ToDoubleFunction<Deal> likelihood) {
    List<Deal> kept = new ArrayList<>(deals.size());
    double[] keptWeights = new double[deals.size()];
    for (int i = 0; i < deals.size(); i++) {
      double factor = likelihood.applyAsDouble(deals.get(i));
      if (factor > 0) {
        keptWeights[kept.size()] = weights[i] * factor;
        kept.add(deals.get(i));
      }
    }
    return new Hypotheses(lanes, kept, keptWeights, seen, exact);
  }

  @Override
  public Hands afterTheft(int thief, int victim) {
    Map<Deal, Double> next = new LinkedHashMap<>();
    for (int i = 0; i < deals.size(); i++) {
      for (int kind = 0; kind < lanes.kinds(); kind++) {
        int count = lanes.count(hand(deals.get(i), victim), kind);
        if (count > 0) {
          long[] hands = deals.get(i).hands.clone();
          hands[victim] -= lanes.one(kind);
          hands[thief] += lanes.one(kind);
          next.merge(new Deal(hands), weights[i] * count, Double::sum);
        }
      }
      if (next.size() > MOST) {
        return bounds().afterTheft(thief, victim);
      }
    }
    double[] nextWeights = next.values().stream().mapToDouble(Double::doubleValue).toArray();
    return new Hypotheses(lanes, new ArrayList<>(next.keySet()), nextWeights, seen, exact);
  }

  @Override
  public Bounds bounds() {
    long[] any = new long[seen.length];
    Arrays.setAll(any, seat -> hand(deals.get(0), seat));
    Bounds.Draft bounds = new Bounds.Draft(lanes, any);
    for (Deal deal : deals) {
      for (int seat = 0; seat < seen.length; seat++) {
        bounds.allow(seat, hand(deal, seat));
      }
    }
    return bounds.tightened();
  }

  @Override
  public boolean isExact() {
    return exact;
  }

  @Override
  public void deal(State s, RandomGenerator random) {
    int found = Arrays.binarySearch(runningTotals, random.nextDouble());
    Deal deal = deals.get(Math.min(found < 0 ? ~found : found + 1, deals.size() - 1));
    for (int seat = 0; seat < seen.length; seat++) {
      Secrets.setHand(s, seat, hand(deal, seat));
    }
  }
}
