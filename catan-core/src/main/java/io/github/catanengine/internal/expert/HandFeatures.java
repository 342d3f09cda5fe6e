package io.github.catanengine.internal.expert;

import static io.github.catanengine.internal.expert.Description.unit;

/** The features of a hand: what it holds, what a 7 would take, and how near each purchase is. */
final class HandFeatures {
  private static final int[] CITY = {0, 0, 0, 2, 3};
  private static final int[] CARD = {0, 0, 1, 1, 1};

  /** The price of a settlement with so many roads to it. */
  private static final int[][] SETTLEMENT = {
    {1, 1, 1, 1, 0}, {2, 2, 1, 1, 0}, {3, 3, 1, 1, 0}, {4, 4, 1, 1, 0}
  };

  /** The price of so many roads. */
  private static final int[][] ROADS = {{0, 0}, {1, 1}, {2, 2}};

  /** More cards of a kind than this tell the network nothing that it has learned about. */
  private static final int PLENTY = 8;

  private HandFeatures() {}

  static void add(Situation situation, int seat, int[] hand, Description features) {
    Holdings own = situation.holdings[seat];
    Estate estate = situation.layout.estates[seat];
    addCards(estate, hand, features);
    int size = Hand.size(hand);
    features.set(Feature.NEAR_HAND_LIMIT, unit((size + 4 - own.handLimit) / 4f));
    if (size > own.handLimit) {
      features.set(Feature.OVER_HAND_LIMIT, true);
      features.set(Feature.CARDS_AT_RISK, Math.min(size / 2, 10) / 5f);
    }
    float pointSoon = 0;
    if (own.citiesLeft > 0 && estate.settlements > 0) {
      pointSoon = addGoal(Feature.CITY_READY, CITY, estate, hand, features);
    }
    int roads = situation.layout.frontiers[seat].roadsToNearestSite();
    if (own.settlementsLeft > 0 && roads < SETTLEMENT.length && roads <= own.roadsLeft) {
      float soon = addGoal(Feature.SETTLEMENT_READY, SETTLEMENT[roads], estate, hand, features);
      pointSoon = Math.max(pointSoon, soon);
    }
    if (situation.scene.deckSize() > 0) {
      float soon = addGoal(Feature.CARD_READY, CARD, estate, hand, features);
      pointSoon = Math.max(pointSoon, soon / 5);
    }
    float toGo = own.pointsToGo();
    if (toGo < 3) {
      float byRoad = unit(3 - toGo) * longestRoadSoon(situation, seat, hand);
      features.set(Feature.WIN_SOON, Math.max(unit(2 - toGo) * pointSoon, byRoad));
    }
  }

  private static void addCards(Estate estate, int[] hand, Description features) {
    float scarce = 0;
    int trades = 0;
    for (int kind = 0; kind < hand.length; kind++) {
      trades += hand[kind] >= estate.rates[kind] ? hand[kind] / estate.rates[kind] : 0;
      if (kind < Hand.BASE_KINDS && hand[kind] > 0) {
        features.set(Feature.BRICK, kind, Math.min(hand[kind], PLENTY) / 3f);
        features.set(Feature.HAS_BRICK, kind, 1);
        scarce += Math.min(hand[kind], 3) / (1 + estate.supply[kind]);
      }
    }
    features.set(Feature.SCARCE_CARDS, scarce);
    features.set(Feature.BANK_TRADES, Math.min(trades, 4) / 2f);
    features.set(
        Feature.ROADS_IN_HAND, Math.min(3, Math.min(hand[Hand.BRICK], hand[Hand.LUMBER])) / 2f);
  }

  /** Sets a purchase's run of three features, and returns the last. */
  private static float addGoal(
      Feature first, int[] price, Estate estate, int[] hand, Description features) {
    int shortfall = Hand.shortfall(hand, price, estate.rates);
    float soon = soon(price, shortfall, estate, hand);
    features.set(first, shortfall == 0);
    features.set(first, 1, shortfall == 1 ? 1 : 0);
    features.set(first, 2, soon);
    return soon;
  }

  /** Returns 1 for a price that can be paid, and a half if the rest takes about six rolls. */
  private static float soon(int[] price, int shortfall, Estate estate, int[] hand) {
    if (shortfall == 0) {
      return 1;
    }
    int missing = 0;
    float slowest = 0;
    float all = 0;
    for (int kind = 0; kind < price.length; kind++) {
      if (hand[kind] < price[kind]) {
        float rolls = 36 * (price[kind] - hand[kind]) / (estate.supply[kind] + 0.5f);
        missing += price[kind] - hand[kind];
        slowest = Math.max(slowest, rolls);
        all += rolls;
      }
    }
    float rolls = (slowest + (all - slowest) / 3) * shortfall / missing;
    return 6 / (6 + rolls);
  }

  private static float longestRoadSoon(Situation situation, int seat, int[] hand) {
    Trail trail = situation.layout.trails[seat];
    int needed = StandingFeatures.roadsToAward(situation, seat);
    if (!situation.scene.hasRoadAward()
        || situation.roadHolder == seat
        || needed > trail.lengthWithTwoMore - trail.length
        || needed > situation.holdings[seat].roadsLeft) {
      return 0;
    }
    Estate estate = situation.layout.estates[seat];
    return soon(ROADS[needed], Hand.shortfall(hand, ROADS[needed], estate.rates), estate, hand);
  }
}
