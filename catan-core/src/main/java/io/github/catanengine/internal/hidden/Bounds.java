package io.github.catanengine.internal.hidden;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The fewest and the most cards of each kind in each hand, with the size of each hand and the total
 * of each kind. It never rules out the truth, but forgets how one count depends on another.
 */
public final class Bounds implements Hands {
  static final String IMPOSSIBLE = "the cards cannot have been in that hand";

  final Lanes lanes;
  final int[] sizes;
  final int[] totals;
  final int[][] least;
  final int[][] most;

  private Bounds(Lanes lanes, int[] sizes, int[] totals, int[][] least, int[][] most) {
    this.lanes = lanes;
    this.sizes = sizes;
    this.totals = totals;
    this.least = least;
    this.most = most;
  }

  /** Returns what a view tells: the hands that the viewer sees, and all sizes and totals. */
  static Bounds of(Knowledge known) {
    State s = known.standIn();
    long[] hands = new long[s.rules().seats];
    Arrays.setAll(hands, s::hand);
    Draft draft = new Draft(s.rules().box.cardLanes, hands);
    for (int seat = 0; seat < hands.length; seat++) {
      if (!known.sees(seat)) {
        draft.allow(seat, 0);
        draft.allow(seat, s.rules().box.bank);
      }
    }
    return draft.tightened();
  }

  /** Returns the cards that a seat surely holds. */
  public long least(int seat) {
    return pack(least[seat]);
  }

  /** Returns the most cards of each kind that a seat may hold. */
  public long most(int seat) {
    return pack(most[seat]);
  }

  long pack(int[] counts) {
    long bundle = 0;
    for (int kind = 0; kind < counts.length; kind++) {
      bundle += lanes.of(counts[kind], kind);
    }
    return bundle;
  }

  /** Returns how many cards are not known to be in any one hand. */
  int looseCards() {
    return sum(sizes) - Arrays.stream(least).mapToInt(Bounds::sum).sum();
  }

  static int sum(int[] counts) {
    int sum = 0;
    for (int count : counts) {
      sum += count;
    }
    return sum;
  }

  static int sum(int[][] counts, int kind) {
    int sum = 0;
    for (int[] hand : counts) {
      sum += hand[kind];
    }
    return sum;
  }

  @Override
  public Hands exchange(int seat, long gives, long gets) {
    Bounds next = copy();
    for (int kind = 0; kind < totals.length; kind++) {
      int given = lanes.count(gives, kind);
      int change = lanes.count(gets, kind) - given;
      next.least[seat][kind] = Math.max(least[seat][kind], given) + change;
      next.most[seat][kind] += change;
      next.sizes[seat] += change;
      next.totals[kind] += change;
    }
    return next.tighten();
  }

  @Override
  public Hands lacking(int seat, int kind) {
    Bounds next = copy();
    next.most[seat][kind] = 0;
    return next.tighten();
  }

  @Override
  public Hands yielding(int seat, int kind) {
    return this;
  }

  @Override
  public Hands afterTheft(int thief, int victim) {
    return afterChoice(victim, thief, 1, IntStream.range(0, totals.length).toArray());
  }

  @Override
  public Hands afterChoice(int from, int to, int count, int[] kinds) {
    Bounds next = copy();
    next.sizes[from] -= count;
    next.sizes[to] += count;
    for (int kind : kinds) {
      next.least[from][kind] = Math.max(0, least[from][kind] - count);
      next.most[to][kind] += Math.min(count, most[from][kind]);
    }
    return next.tighten();
  }

  @Override
  public Bounds bounds() {
    return this;
  }

  @Override
  public boolean isExact() {
    return false;
  }

  private Bounds copy() {
    return new Bounds(lanes, sizes.clone(), totals.clone(), copy(least), copy(most));
  }

  static int[][] copy(int[][] counts) {
    int[][] copy = new int[counts.length][];
    Arrays.setAll(copy, seat -> counts[seat].clone());
    return copy;
  }

  /** Narrows each count by what the rest of its hand and of its kind leave over. */
  private Bounds tighten() {
    boolean narrowed = true;
    while (narrowed) {
      narrowed = false;
      for (int seat = 0; seat < sizes.length; seat++) {
        for (int kind = 0; kind < totals.length; kind++) {
          int spare = Math.min(sizes[seat] - sum(least[seat]), totals[kind] - sum(least, kind));
          int excess = Math.min(sum(most[seat]) - sizes[seat], sum(most, kind) - totals[kind]);
          int low = Math.max(least[seat][kind], most[seat][kind] - excess);
          int high = Math.min(most[seat][kind], least[seat][kind] + spare);
          checkArgument(low <= high, IMPOSSIBLE);
          narrowed |= low != least[seat][kind] || high != most[seat][kind];
          least[seat][kind] = low;
          most[seat][kind] = high;
        }
      }
    }
    return this;
  }

  /** Deals the loose cards one by one to hands that have room, so that every fit can come up. */
  @Override
  public void deal(State s, RandomGenerator random) {
    int[][] hands = copy(least);
    int[] room = new int[sizes.length];
    Arrays.setAll(room, seat -> sizes[seat] - sum(least[seat]));
    long loose = pack(totals);
    for (int seat = 0; seat < sizes.length; seat++) {
      loose -= least(seat);
    }
    for (int left = sum(room); left > 0; left--) {
      int kind = lanes.kindAt(loose, random.nextInt(left));
      loose -= lanes.one(kind);
      int seat = pickSeat(hands, room, kind, random);
      if (seat >= 0) {
        hands[seat][kind]++;
        room[seat]--;
      } else {
        checkArgument(makeRoom(hands, room, kind, new boolean[sizes.length]), IMPOSSIBLE);
      }
    }
    for (int seat = 0; seat < sizes.length; seat++) {
      Secrets.setHand(s, seat, pack(hands[seat]));
    }
  }

  /** Returns a seat that can take a card, by its share of the room, or -1. */
  private int pickSeat(int[][] hands, int[] room, int kind, RandomGenerator random) {
    int picked = -1;
    int passed = 0;
    for (int seat = 0; seat < room.length; seat++) {
      if (room[seat] > 0 && hands[seat][kind] < most[seat][kind]) {
        passed += room[seat];
        picked = picked < 0 || random.nextInt(passed) < room[seat] ? seat : picked;
      }
    }
    return picked;
  }

  /** Places a card by an augmenting path: a full hand takes it, and passes another card on. */
  private boolean makeRoom(int[][] hands, int[] room, int kind, boolean[] tried) {
    for (int seat = 0; seat < room.length; seat++) {
      if (!tried[seat] && hands[seat][kind] < most[seat][kind]) {
        tried[seat] = true;
        if (room[seat] > 0) {
          room[seat]--;
          hands[seat][kind]++;
          return true;
        }
        for (int other = 0; other < totals.length; other++) {
          if (hands[seat][other] > least[seat][other] && makeRoom(hands, room, other, tried)) {
            hands[seat][other]--;
            hands[seat][kind]++;
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Bounds that start at one deal and are widened. */
  static final class Draft {
    private final Bounds bounds;

    Draft(Lanes lanes, long[] hands) {
      int[][] counts = new int[hands.length][lanes.kinds()];
      int[] sizes = new int[hands.length];
      int[] totals = new int[lanes.kinds()];
      for (int seat = 0; seat < hands.length; seat++) {
        long hand = hands[seat];
        Arrays.setAll(counts[seat], kind -> lanes.count(hand, kind));
        sizes[seat] = lanes.size(hand);
      }
      Arrays.setAll(totals, kind -> sum(counts, kind));
      bounds = new Bounds(lanes, sizes, totals, counts, copy(counts));
    }

    void allow(int seat, long hand) {
      for (int kind = 0; kind < bounds.totals.length; kind++) {
        int count = bounds.lanes.count(hand, kind);
        bounds.least[seat][kind] = Math.min(bounds.least[seat][kind], count);
        bounds.most[seat][kind] = Math.max(bounds.most[seat][kind], count);
      }
    }

    Bounds tightened() {
      return bounds.tighten();
    }
  }
}
