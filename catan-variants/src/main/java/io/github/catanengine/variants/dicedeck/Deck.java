package io.github.catanengine.variants.dicedeck;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.List;

/** The pairs left in the dice deck, as a bit for each of {@link Odds#twoDice}. */
record Deck(long pairs) {
  private static final List<Outcome> ALL = Odds.twoDice().outcomes();

  static final Deck FULL = new Deck((1L << ALL.size()) - 1);
  static final Codec<Deck> CODEC =
      Codec.of(
          "deck",
          Deck.class,
          Deck::of,
          Field.of("remaining", Form.OUTCOME.list(), Deck::remaining));

  private static Deck of(List<Outcome> remaining) {
    Deck drawn = FULL;
    for (Outcome dice : remaining) {
      drawn = drawn.without(dice);
    }
    return new Deck(FULL.pairs ^ drawn.pairs);
  }

  boolean has(Outcome dice) {
    return (pairs & bit(dice)) != 0;
  }

  Deck without(Outcome dice) {
    checkArgument(
        Odds.twoDice().weight(dice) > 0 && has(dice),
        "the dice deck has each pair of dice once, and no further %s",
        dice);
    return new Deck(pairs ^ bit(dice));
  }

  int size() {
    return Long.bitCount(pairs);
  }

  List<Outcome> remaining() {
    return ALL.stream().filter(this::has).toList();
  }

  private static long bit(Outcome dice) {
    return 1L << (6 * (dice.faces().get(0) - 1) + dice.faces().get(1) - 1);
  }
}
