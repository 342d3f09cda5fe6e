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
import java.util.Optional;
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
    Optional<Hypotheses> moved = afterMove(victim, thief, lanes::count, exact);
    return moved.isPresent() ? moved.get() : bounds().afterTheft(thief, victim);
  }

  /** Nobody knows the odds of a choice. Each kind counts alike, which is exact if there is none. */
  @Override
  public Hands afterChoice(int from, int to, int count, int[] kinds) {
    long eligible = Arrays.stream(kinds).mapToLong(kind -> lanes.only(-1, kind)).sum();
    Hypotheses able = weighed(deal -> lanes.size(hand(deal, from) & eligible) >= count ? 1 : 0);
    boolean forced =
        able.deals.stream()
            .mapToLong(deal -> hand(deal, from) & eligible)
            .allMatch(cards -> lanes.size(cards) == count || kindsIn(cards) == 1);
    Chances alike =
        (hand, kind) -> lanes.count(hand & eligible, kind) > 0 ? 1.0 / kindsIn(hand & eligible) : 0;
    Optional<Hypotheses> moved = Optional.of(able);
    for (int card = 0; card < count; card++) {
      moved = moved.flatMap(some -> some.afterMove(from, to, alike, able.exact && forced));
    }
    return moved.isPresent() ? moved.get() : able.bounds().afterChoice(from, to, count, kinds);
  }

  private int kindsIn(long bundle) {
    return Integer.bitCount(lanes.kindsIn(bundle));
  }

  /** How likely a card of a kind is the one to leave a hand. */
  private interface Chances {
    double of(long hand, int kind);
  }

  /** Returns the hypotheses after one card has changed hands unseen, unless they are too many. */
  private Optional<Hypotheses> afterMove(int from, int to, Chances chances, boolean staysExact) {
    Map<Deal, Double> next = new LinkedHashMap<>();
    for (int i = 0; i < deals.size(); i++) {
      for (int kind = 0; kind < lanes.kinds(); kind++) {
        double chance = chances.of(hand(deals.get(i), from), kind);
        if (chance > 0) {
          long[] hands = deals.get(i).hands.clone();
          hands[from] -= lanes.one(kind);
          hands[to] += lanes.one(kind);
          next.merge(new Deal(hands), weights[i] * chance, Double::sum);
        }
      }
      if (next.size() > MOST) {
        return Optional.empty();
      }
    }
    double[] nextWeights = next.values().stream().mapToDouble(Double::doubleValue).toArray();
    return Optional.of(
        new Hypotheses(lanes, new ArrayList<>(next.keySet()), nextWeights, seen, staysExact));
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
