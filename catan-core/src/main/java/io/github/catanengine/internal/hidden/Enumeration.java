package io.github.catanengine.internal.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lists the deals within some bounds, each as likely as a shuffle would make it. */
final class Enumeration {
  private static final int MOST_STEPS = 40 * Hypotheses.MOST;

  private final Bounds bounds;
  private final int[][] hands;
  private final int[] room;
  private final int[] left;
  private final List<Hypotheses.Deal> deals = new ArrayList<>();
  private final List<Double> weights = new ArrayList<>();
  private int steps;

  private Enumeration(Bounds bounds) {
    this.bounds = bounds;
    hands = new int[bounds.sizes.length][bounds.totals.length];
    room = bounds.sizes.clone();
    left = bounds.totals.clone();
  }

  /** Returns the deals as hypotheses, or the bounds themselves if there are too many. */
  static Hands of(Bounds bounds, boolean exact) {
    Enumeration all = new Enumeration(bounds);
    if (!all.fill(0, 0, 1)) {
      return bounds;
    }
    double[] weights = all.weights.stream().mapToDouble(Double::doubleValue).toArray();
    return new Hypotheses(bounds.lanes, all.deals, weights, new long[bounds.sizes.length], exact);
  }

  /** Tries every count from one hand and kind on, and returns false if it had to give up. */
  private boolean fill(int seat, int kind, double weight) {
    if (seat == hands.length) {
      long[] deal = new long[hands.length];
      Arrays.setAll(deal, holder -> bounds.pack(hands[holder]));
      deals.add(new Hypotheses.Deal(deal));
      weights.add(weight);
      return deals.size() <= Hypotheses.MOST && Double.isFinite(weight * Hypotheses.MOST);
    } else if (kind == left.length) {
      return fill(seat + 1, 0, weight);
    }
    int laterKinds = 0;
    for (int later = kind + 1; later < left.length; later++) {
      laterKinds += Math.min(left[later], bounds.most[seat][later]);
    }
    int laterLeast = 0;
    int laterMost = 0;
    for (int later = seat + 1; later < hands.length; later++) {
      laterLeast += bounds.least[later][kind];
      laterMost += bounds.most[later][kind];
    }
    int low =
        Math.max(
            bounds.least[seat][kind], Math.max(room[seat] - laterKinds, left[kind] - laterMost));
    int high = Math.min(bounds.most[seat][kind], Math.min(room[seat], left[kind] - laterLeast));
    boolean going = ++steps < MOST_STEPS;
    for (int count = low; going && count <= high; count++) {
      double ways = Dealer.choices(left[kind], count);
      hands[seat][kind] = count;
      room[seat] -= count;
      left[kind] -= count;
      going = fill(seat, kind + 1, weight * ways);
      room[seat] += count;
      left[kind] += count;
    }
    return going;
  }
}
