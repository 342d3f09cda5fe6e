package io.github.catanengine.internal.expert;

import static io.github.catanengine.internal.expert.Description.unit;

import io.github.catanengine.model.Award;

/** The features of a player's standing: the score, awards, development cards and the table. */
final class StandingFeatures {
  private static final int USUAL_TARGET = 10;
  private static final int USUAL_SEATS = 4;

  /** The share of unseen development cards that are taken for knights. */
  private static final float UNSEEN_KNIGHT = 0.4f;

  private StandingFeatures() {}

  /** Returns all features but those of the hand. */
  static Description of(Situation situation, int seat) {
    Description features = new Description();
    features.copy(situation.layout.describe(seat));
    features.set(Feature.BIAS, 1);
    addScore(situation, seat, features);
    if (situation.scene.hasRoadAward()) {
      addLongestRoad(situation, seat, features);
    }
    addLargestArmy(situation, seat, features);
    addHoldings(situation, seat, features);
    addTable(situation, seat, features);
    return features;
  }

  private static void addScore(Situation situation, int seat, Description features) {
    float toGo = situation.holdings[seat].pointsToGo();
    features.set(Feature.POINTS, (USUAL_TARGET - toGo) / 5 - 1);
    for (int step = 0; step < 5; step++) {
      features.set(Feature.FIVE_TO_GO, step, unit(6 - step - toGo));
    }
    float rivalToGo = Float.MAX_VALUE;
    for (int rival = 0; rival < situation.seats(); rival++) {
      if (rival != seat) {
        rivalToGo = Math.min(rivalToGo, situation.holdings[rival].pointsToGo());
      }
    }
    features.set(Feature.BEST_RIVALS_POINTS, (USUAL_TARGET - rivalToGo) / 5 - 1);
    features.set(Feature.RIVAL_ABOUT_TO_WIN, unit((3 - rivalToGo) / 2));
  }

  private static void addLongestRoad(Situation situation, int seat, Description features) {
    Trail trail = situation.layout.trails[seat];
    int rivals = 0;
    for (int rival = 0; rival < situation.seats(); rival++) {
      if (rival != seat) {
        rivals = Math.max(rivals, situation.layout.trails[rival].length);
      }
    }
    int growth =
        Math.min(trail.lengthWithTwoMore - trail.length, situation.holdings[seat].roadsLeft);
    features.set(Feature.TRAIL, Math.min(trail.length, 15) / 8f);
    features.set(Feature.TRAIL_CAN_GROW, growth / 2f);
    if (situation.roadHolder == seat) {
      features.set(Feature.HAS_LONGEST_ROAD, true);
      features.set(Feature.TRAIL_LEAD, 1 - 2f / (2 + Math.max(0, trail.length - rivals)));
    } else {
      int needed = roadsToAward(situation, seat);
      features.set(Feature.TRAIL_CHASE, unit((6 - needed) / 5f));
      features.set(Feature.LONGEST_ROAD_IN_REACH, needed <= growth ? 1f / needed : 0);
    }
  }

  /** Returns by how much a seat that does not hold Longest Road must lengthen its trail. */
  static int roadsToAward(Situation situation, int seat) {
    Trail[] trails = situation.layout.trails;
    int toBeat = Award.LONGEST_ROAD.minimum() - 1;
    for (Trail trail : trails) {
      toBeat = Math.max(toBeat, trail.length);
    }
    return toBeat + 1 - trails[seat].length;
  }

  private static void addLargestArmy(Situation situation, int seat, Description features) {
    Holdings own = situation.holdings[seat];
    int toBeat = Award.LARGEST_ARMY.minimum() - 1;
    float rivals = 0;
    for (int rival = 0; rival < situation.seats(); rival++) {
      if (rival != seat) {
        toBeat = Math.max(toBeat, situation.holdings[rival].army);
        rivals = Math.max(rivals, likelyArmy(situation.holdings[rival]));
      }
    }
    float lead = likelyArmy(own) - rivals;
    features.set(Feature.ARMY, unit(own.army / 4f));
    if (situation.scene.armyHolder() == seat) {
      features.set(Feature.HAS_LARGEST_ARMY, true);
      features.set(Feature.ARMY_LEAD, unit((lead + 1) / 4));
    } else {
      float knights = likelyArmy(own) - own.army;
      features.set(Feature.ARMY_CHASE, unit((Math.min(lead, likelyArmy(own) - toBeat) + 2.5f) / 4));
      features.set(Feature.LARGEST_ARMY_IN_HAND, own.army >= toBeat ? unit(knights) : 0);
    }
  }

  private static float likelyArmy(Holdings of) {
    return of.army + of.cards[Holdings.KNIGHT] + UNSEEN_KNIGHT * of.unseenCards;
  }

  private static void addHoldings(Situation situation, int seat, Description features) {
    Holdings own = situation.holdings[seat];
    features.set(Feature.KNIGHTS, own.cards[Holdings.KNIGHT] / 2);
    features.set(Feature.HAS_KNIGHT, unit(own.cards[Holdings.KNIGHT]));
    features.set(Feature.ROAD_BUILDING, own.cards[Holdings.ROAD_BUILDING]);
    features.set(Feature.YEAR_OF_PLENTY, own.cards[Holdings.YEAR_OF_PLENTY]);
    features.set(Feature.MONOPOLY, own.cards[Holdings.MONOPOLY]);
    features.set(Feature.HIDDEN_POINTS, own.cards[Holdings.VICTORY_POINT] / 2);
    features.set(Feature.UNSEEN_CARDS, own.unseenCards / 2f);
    features.set(Feature.NO_SETTLEMENT_LEFT, own.settlementsLeft == 0);
    features.set(
        Feature.NO_CITY_TO_BUILD,
        own.citiesLeft == 0 || situation.layout.estates[seat].settlements == 0);
    features.set(Feature.FEW_ROADS_LEFT, unit((4 - own.roadsLeft) / 4f));
  }

  private static void addTable(Situation situation, int seat, Description features) {
    Situation.Scene scene = situation.scene;
    Estate estate = situation.layout.estates[seat];
    int wait = Math.floorMod(seat - scene.nextToRoll(), situation.seats());
    features.set(Feature.DECK, unit(scene.deckSize() / 12f));
    if (scene.robber() >= 0) {
      int blocked = estate.pipsOn[scene.robber()];
      int kind = situation.layout.pieces.land.kinds[scene.robber()];
      features.set(Feature.BLOCKED_INCOME, blocked / 8f);
      features.set(Feature.BLOCKED_SHARE, kind < 0 ? 0 : blocked / (estate.income[kind] + 2));
    }
    features.set(Feature.NEXT_TO_ROLL, wait == 0);
    features.set(Feature.TURNS_TO_WAIT, Math.min(wait, 4) / 3f);
    features.set(Feature.PLAYER_TRADES, scene.hasPlayerTrades());
    features.set(Feature.LONG_GAME, unit((situation.holdings[seat].target - USUAL_TARGET) / 3f));
    features.set(Feature.FEW_PLAYERS, situation.seats() < USUAL_SEATS);
    if (scene.isSettingUp()) {
      features.set(Feature.PLACEMENTS_TO_COME, Math.max(0, 2 - estate.settlements - estate.cities));
    }
  }
}
