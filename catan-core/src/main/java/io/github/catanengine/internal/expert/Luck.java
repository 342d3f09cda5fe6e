package io.github.catanengine.internal.expert;

import java.util.Arrays;

/**
 * Measures how much better a roll was for each seat than the average roll. That is 0 on average, so
 * taking it out of a game's result leaves the same lessons with much less noise.
 */
final class Luck {
  private Luck() {}

  /** Returns what a number adds to each seat's chance to win, roughly, in a situation before it. */
  static double[] of(int rolled, Situation before, Judge judge) {
    double[] luck = new double[before.seats()];
    for (int number = 2; number <= 12; number++) {
      double surprise = (number == rolled ? 1 : 0) - (6 - Math.abs(7 - number)) / 36.0;
      double[] odds = new double[luck.length];
      double all = 0;
      for (int seat = 0; seat < luck.length; seat++) {
        int[] hand = number == 7 ? afterSeven(before, seat) : afterProduction(number, before, seat);
        odds[seat] = StrictMath.exp(judge.score(before, seat, hand));
        all += odds[seat];
      }
      for (int seat = 0; seat < luck.length; seat++) {
        luck[seat] += surprise * odds[seat] / all;
      }
    }
    return luck;
  }

  private static int[] afterSeven(Situation before, int seat) {
    int[] hand = before.hand(seat);
    return Hand.size(hand) > before.holdings[seat].handLimit
        ? Arrays.stream(hand).map(count -> (count + 1) / 2).toArray()
        : hand;
  }

  private static int[] afterProduction(int number, Situation before, int seat) {
    Land land = before.layout.pieces.land;
    int[] hand = before.hand(seat).clone();
    for (int hex = 0; hex < land.tokens.length; hex++) {
      if (land.tokens[hex] == number && land.kinds[hex] >= 0 && hex != before.scene.robber()) {
        hand[land.kinds[hex]] += before.layout.estates[seat].pipsOn[hex] / land.pips(hex);
      }
    }
    return hand;
  }
}
