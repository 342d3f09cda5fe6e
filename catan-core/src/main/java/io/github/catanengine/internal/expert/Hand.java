package io.github.catanengine.internal.expert;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sums on hands and prices, which are counts in the order of the game's resources. */
final class Hand {
  static final int BRICK = 0;
  static final int LUMBER = 1;
  static final int WOOL = 2;
  static final int GRAIN = 3;
  static final int ORE = 4;
  static final int BASE_KINDS = 5;

  /** A rate that no hand can pay. */
  static final int NO_TRADE = 1000;

  private Hand() {}

  static int[] of(Cards cards, List<Resource> kinds) {
    int[] hand = new int[kinds.size()];
    Arrays.setAll(hand, kind -> cards.count(kinds.get(kind)));
    return hand;
  }

  static Cards toCards(int[] hand, List<Resource> kinds) {
    Cards cards = Cards.none();
    for (int kind = 0; kind < hand.length; kind++) {
      cards = cards.plus(hand[kind], kinds.get(kind));
    }
    return cards;
  }

  static int size(int[] hand) {
    int size = 0;
    for (int count : hand) {
      size += count;
    }
    return size;
  }

  /** Returns the first kind of which a hand has less than a price, or -1. */
  static int firstMissing(int[] hand, int[] price) {
    for (int kind = 0; kind < price.length; kind++) {
      if (hand[kind] < price[kind]) {
        return kind;
      }
    }
    return -1;
  }

  static boolean covers(int[] hand, int[] price) {
    return firstMissing(hand, price) < 0;
  }

  /** Returns how many cards of a price are missing once all others have gone to the bank. */
  static int shortfall(int[] hand, int[] price, int[] rates) {
    int missing = 0;
    for (int kind = 0; kind < hand.length; kind++) {
      int spare = hand[kind] - (kind < price.length ? price[kind] : 0);
      if (spare < 0) {
        missing -= spare;
      } else if (spare >= rates[kind]) {
        missing -= spare / rates[kind];
      }
    }
    return Math.max(0, missing);
  }

  /** Returns a hand without a price, as far as it can pay. */
  static int[] minus(int[] hand, int[] price) {
    int[] rest = hand.clone();
    for (int kind = 0; kind < price.length; kind++) {
      rest[kind] = Math.max(0, rest[kind] - price[kind]);
    }
    return rest;
  }

  static int[] plus(int[] hand, int[] more) {
    int[] sum = hand.clone();
    for (int kind = 0; kind < more.length; kind++) {
      sum[kind] += more[kind];
    }
    return sum;
  }

  /** Returns every way to pick some cards from a hand. */
  static List<int[]> picks(int[] hand, int count) {
    List<int[]> picks = new ArrayList<>();
    pick(hand, 0, count, new int[hand.length], picks);
    return picks;
  }

  private static void pick(int[] hand, int from, int count, int[] picked, List<int[]> picks) {
    if (count == 0) {
      picks.add(picked.clone());
      return;
    }
    for (int kind = from; kind < hand.length; kind++) {
      if (picked[kind] < hand[kind]) {
        picked[kind]++;
        pick(hand, kind, count - 1, picked, picks);
        picked[kind]--;
      }
    }
  }
}
