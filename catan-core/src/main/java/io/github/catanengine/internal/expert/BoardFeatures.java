package io.github.catanengine.internal.expert;

import static io.github.catanengine.internal.expert.Description.unit;
import static io.github.catanengine.internal.expert.Hand.BRICK;
import static io.github.catanengine.internal.expert.Hand.GRAIN;
import static io.github.catanengine.internal.expert.Hand.LUMBER;
import static io.github.catanengine.internal.expert.Hand.ORE;
import static io.github.catanengine.internal.expert.Hand.WOOL;

/** The features that the pieces decide: income, and room to grow. */
final class BoardFeatures {
  /** What is left of a site's worth at each distance. */
  private static final float[] DISCOUNT = {1, 0.7f, 0.45f, 0.3f, 0.2f, 0.13f, 0.08f, 0.05f, 0.03f};

  /** Any site is a point, which is worth about so many pips. */
  private static final float POINT = 4;

  private static final float GOOD_SITE = 15;
  private static final int NEARBY = 2;

  private BoardFeatures() {}

  static Description of(Layout layout, int seat) {
    Description features = new Description();
    addIncome(layout.estates[seat], features);
    features.set(Feature.MARKET_SHARE, marketShare(layout, seat));
    addSites(layout, seat, features);
    return features;
  }

  private static void addIncome(Estate estate, Description features) {
    float income = 0;
    int worstRate = 0;
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      features.set(Feature.BRICK_INCOME, kind, estate.income[kind] / 10);
      features.set(Feature.SOME_BRICK, kind, unit(estate.income[kind] / 4));
      income += estate.income[kind];
      worstRate = Math.max(worstRate, estate.rates[kind]);
    }
    features.set(Feature.PAYING_ROLLS, estate.payingRolls / 20f);
    features.set(Feature.RICHEST_HEX, estate.richestHex / 15f);
    features.set(Feature.HARBOR_GAIN, (estate.tradingPower - income / 4) / 4);
    features.set(Feature.GENERAL_HARBOR, worstRate < 4);
    float[] supply = estate.supply;
    float road = Math.min(supply[BRICK], supply[LUMBER]);
    float woolAndGrain = Math.min(supply[WOOL], supply[GRAIN]);
    features.set(Feature.ROAD_PACE, road / 10);
    features.set(Feature.SETTLEMENT_PACE, Math.min(road, woolAndGrain) / 10);
    features.set(Feature.CITY_PACE, Math.min(supply[GRAIN] / 2, supply[ORE] / 3) / 5);
    features.set(Feature.CARD_PACE, Math.min(woolAndGrain, supply[ORE]) / 10);
    features.set(Feature.SETTLEMENTS, estate.settlements / 4f);
    features.set(Feature.CITIES, estate.cities / 3f);
    features.set(Feature.BEST_UPGRADE, estate.bestUpgrade / 12);
  }

  private static float marketShare(Layout layout, int seat) {
    float shares = 0;
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      float all = 1;
      for (Estate estate : layout.estates) {
        all += estate.income[kind];
      }
      shares += layout.estates[seat].income[kind] / all;
    }
    return shares - 1;
  }

  private static void addSites(Layout layout, int seat, Description features) {
    Frontier frontier = layout.frontiers[seat];
    float[] prospects = new float[frontier.sites.length];
    float[] bestAt = new float[NEARBY + 1];
    float race = 0;
    int safe = 0;
    for (int i = 0; i < prospects.length; i++) {
      int site = frontier.sites[i];
      int distance = frontier.distance[site];
      int headStart = rivalsDistance(layout, seat, site) - distance;
      float worth = (POINT + layout.estates[seat].worthOf(layout.pieces.land, site)) / GOOD_SITE;
      prospects[i] = worth * DISCOUNT[distance] * unit(0.65f + 0.175f * Math.max(-2, headStart));
      if (distance <= NEARBY) {
        bestAt[distance] = Math.max(bestAt[distance], worth);
        safe += headStart > 0 ? 1 : 0;
        race = headStart == 0 || headStart == 1 ? Math.max(race, prospects[i]) : race;
      }
    }
    for (int i = 0; i < 3; i++) {
      features.set(Feature.SITE_REACHED, i, bestAt[i]);
      features.set(Feature.BEST_PROSPECT, i, takeBest(layout.pieces.atlas, frontier, prospects));
    }
    features.set(Feature.SAFE_SITES, unit(safe / 6f));
    features.set(Feature.RACE_FOR_SITE, race);
    features.set(Feature.ROADS_TO_SITE, unit(frontier.roadsToNearestSite() / 4f));
  }

  /** Returns the fewest roads with which a rival would take a site, or spoil it from next door. */
  private static int rivalsDistance(Layout layout, int seat, int site) {

    int least = Frontier.FAR;
    for (int rival = 0; rival < layout.frontiers.length; rival++) {
      if (rival != seat) {
        least = Math.min(least, layout.frontiers[rival].claim[site]);
      }
    }
    return least;
  }

  /** Returns the best prospect, and strikes it out with those that it would spoil. */
  private static float takeBest(Atlas atlas, Frontier frontier, float[] prospects) {
    float best = 0;
    int taken = -1;
    for (int i = 0; i < prospects.length; i++) {
      if (prospects[i] > best) {
        best = prospects[i];
        taken = frontier.sites[i];
      }
    }
    for (int i = 0; i < prospects.length && taken >= 0; i++) {
      if (frontier.sites[i] == taken || atlas.areNeighbors(taken, frontier.sites[i])) {
        prospects[i] = 0;
      }
    }
    return best;
  }
}
