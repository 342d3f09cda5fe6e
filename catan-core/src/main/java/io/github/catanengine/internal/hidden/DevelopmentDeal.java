package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.rules.Scoring;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Turn;
import java.util.random.RandomGenerator;

/**
 * Deals the unseen development cards as from a shuffled deck, given that nobody holds victory point
 * cards with which they would have won, and that those shown after a win stay where they are.
 */
final class DevelopmentDeal {
  private static final int NO_LIMIT = Integer.MAX_VALUE;

  private DevelopmentDeal() {}

  /** Deals into a copy of the stand-in. Unless limited, it does not ask who would have won. */
  static void deal(State s, Knowledge known, boolean limited, RandomGenerator random) {
    State standIn = known.standIn();
    Lanes lanes = s.rules().box.deckLanes;
    int[] sizes = new int[s.rules().seats];
    int[] limits = new int[sizes.length];
    boolean binding = false;
    for (int seat = 0; seat < sizes.length; seat++) {
      if (!known.sees(seat) && standIn.development(seat) != 0) {
        sizes[seat] = lanes.size(standIn.development(seat));
        limits[seat] = limited ? mostPointCards(standIn, seat, sizes[seat]) : NO_LIMIT;
        binding |= limits[seat] < sizes[seat];
        Secrets.setDevelopment(s, seat, 0);
      }
    }
    int[] points = null;
    if (s.isOver()) {
      points = new int[sizes.length];
      for (int seat = 0; seat < sizes.length; seat++) {
        points[seat] = Scoring.victoryCards(standIn, seat);
      }
    } else if (binding) {
      points = dealPointCards(s, sizes, limits, random);
    }
    for (int seat = 0; seat < sizes.length; seat++) {
      if (sizes[seat] > 0) {
        long cards =
            points == null
                ? Dealer.draw(lanes, s.deck(), sizes[seat], random)
                : drawWithPoints(s, sizes[seat], points[seat], random);
        Secrets.setDevelopment(s, seat, cards);
      }
    }
    if (!known.sees(s.current())) {
      int bought = lanes.size(standIn.bought());
      Secrets.setBought(s, Dealer.draw(lanes, s.development(s.current()), bought, random));
    }
  }

  private static long drawWithPoints(State s, int size, int points, RandomGenerator random) {
    Lanes lanes = s.rules().box.deckLanes;
    long others = s.deck() - lanes.only(s.deck(), Box.VICTORY_POINT);
    return lanes.of(points, Box.VICTORY_POINT) + Dealer.draw(lanes, others, size - points, random);
  }

  /** Returns the most victory point cards that a seat can hold without having won. */
  private static int mostPointCards(State s, int seat, int cards) {
    Ruleset rules = s.rules();
    boolean onTurn = seat == s.current();
    boolean couldHaveWon =
        onTurn
            ? !s.isSettingUp() && s.allows(Turn.Right.WIN)
            : !rules.hasVariants && s.turnNumber() >= rules.seats;
    if (s.isOver() || !couldHaveWon) {
      return NO_LIMIT;
    }
    int most = Scoring.target(s, seat) - 1 - Scoring.visiblePoints(s, seat);
    if (most < cards && !onTurn && mayHaveInheritedLongestRoad(s, seat)) {
      most += rules.hooks.awards.get(rules.longestRoad).points();
    }
    return Math.max(0, most);
  }

  /** The base game's only points off turn: one opponent cuts the road of another. */
  private static boolean mayHaveInheritedLongestRoad(State s, int seat) {
    if (s.pieces().holder(s.rules().longestRoad) != seat) {
      return false;
    }
    for (int corner = 0; corner < s.rules().places.corners; corner++) {
      if (s.pieces().hasBuilding(corner) && s.pieces().owner(corner) != seat) {
        for (int victim = 0; victim < s.rules().seats; victim++) {
          if (victim != seat
              && s.pieces().owner(corner) != victim
              && s.pieces().routesMeet(s.rules(), victim, corner)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /**
   * Returns how many victory point cards each seat gets, by counting the deals within the limits.
   * There is none only in a game that play cannot reach, and then the limits are dropped.
   */
  private static int[] dealPointCards(State s, int[] sizes, int[] limits, RandomGenerator random) {
    Lanes lanes = s.rules().box.deckLanes;
    int left = lanes.count(s.deck(), Box.VICTORY_POINT);
    int staying = lanes.size(s.deck());
    for (int size : sizes) {
      staying -= size;
    }
    // ways[seat][n]: the ways to put n point cards into the hands from that seat on, and the deck.
    double[][] ways = new double[sizes.length + 1][left + 1];
    for (int n = 0; n <= left; n++) {
      ways[sizes.length][n] = Dealer.choices(staying, n);
    }
    for (int seat = sizes.length - 1; seat >= 0; seat--) {
      for (int n = 0; n <= left; n++) {
        for (int own = Math.min(n, Math.min(sizes[seat], limits[seat])); own >= 0; own--) {
          ways[seat][n] += Dealer.choices(sizes[seat], own) * ways[seat + 1][n - own];
        }
      }
    }
    if (ways[0][left] == 0) {
      return dealPointCards(s, sizes, sizes, random);
    }
    int[] points = new int[sizes.length];
    for (int seat = 0; seat < sizes.length; seat++) {
      double ticket = random.nextDouble() * ways[seat][left];
      int most = Math.min(left, Math.min(sizes[seat], limits[seat]));
      for (int own = 0; own <= most && ticket >= 0; own++) {
        double weight = Dealer.choices(sizes[seat], own) * ways[seat + 1][left - own];
        points[seat] = weight > 0 ? own : points[seat];
        ticket -= weight;
      }
      left -= points[seat];
    }
    return points;
  }
}
