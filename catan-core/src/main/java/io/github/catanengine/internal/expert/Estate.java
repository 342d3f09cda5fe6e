package io.github.catanengine.internal.expert;

/** One player's buildings, and what they bring in. */
final class Estate {
  /** What a pip of each base resource is worth to somebody who has plenty. */
  private static final float[] USE = {0.7f, 0.7f, 0.7f, 0.95f, 0.95f};

  /** The pips of each base resource, robber aside. */
  final float[] income = new float[Hand.BASE_KINDS];

  /** How many cards of each kind the bank asks for one. */
  final int[] rates;

  /** The pips that each hex brings. */
  final int[] pipsOn;

  /** The pips of each base resource with a share of those that the rest could be traded for. */
  final float[] supply = new float[Hand.BASE_KINDS];

  int settlements;
  int cities;

  /** The pips that the best city would add. */
  float bestUpgrade;

  /** Of 36 rolls, how many bring anything. */
  int payingRolls;

  /** The most pips that the robber could block. */
  int richestHex;

  /** The pips that all income would come to at the bank. */
  float tradingPower;

  Estate(Pieces pieces, int seat, int[] rates) {
    this.rates = rates;
    pipsOn = new int[pieces.atlas.hexes.size()];
    for (int corner = 0; corner < pieces.onCorner.length; corner++) {
      if (pieces.hasBuilding(seat, corner)) {
        add(pieces.land, corner, pieces.production[corner]);
      }
    }
    int numbers = 0;
    for (int hex = 0; hex < pipsOn.length; hex++) {
      int number = 1 << pieces.land.tokens[hex];
      if (pipsOn[hex] > 0 && (numbers & number) == 0) {
        numbers |= number;
        payingRolls += pieces.land.pips(hex);
      }
      richestHex = Math.max(richestHex, pipsOn[hex]);
    }
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      tradingPower += income[kind] / rates[kind];
    }
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      supply[kind] = income[kind] + (tradingPower - income[kind] / rates[kind]) / 2;
    }
  }

  private void add(Land land, int corner, int production) {
    float pips = 0;
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      income[kind] += production * land.yields[corner][kind];
      pips += land.yields[corner][kind];
    }
    for (int hex : land.atlas.hexesAt[corner]) {
      pipsOn[hex] += production * land.pips(hex);
    }
    if (production == 1) {
      settlements++;
      bestUpgrade = Math.max(bestUpgrade, pips);
    } else {
      cities++;
    }
  }

  /** Returns the rates that would hold with a building on a corner. */
  int[] ratesWith(Land land, int corner) {
    int[] better = rates.clone();
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      better[kind] = Math.min(rates[kind], land.rates[corner][kind]);
    }
    return better;
  }

  /** Returns roughly what a settlement would add, in pips: more for scarce kinds and harbors. */
  float worthOf(Land land, int corner) {
    float worth = 0;
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      float pips = land.yields[corner][kind];
      if (pips > 0) {
        worth += pips * (USE[kind] + 1.5f / (2 + income[kind]));
      }
      if (land.rates[corner][kind] < rates[kind]) {
        worth += 1.5f * (income[kind] + pips) * (1f / land.rates[corner][kind] - 1f / rates[kind]);
      }
    }
    return worth;
  }
}
