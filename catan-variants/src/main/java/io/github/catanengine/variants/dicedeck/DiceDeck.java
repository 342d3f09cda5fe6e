package io.github.catanengine.variants.dicedeck;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;

/**
 * {@code dice-deck}: production rolls are drawn, without replacement, from the 36 pairs of dice.
 *
 * <p>The deck is rebuilt when only a few pairs are left. Pairs that another variant rules out wait
 * in the deck; a roll that finds nothing else there rebuilds it first.
 */
public final class DiceDeck extends Variant {
  private static final Setting<Integer> LEFT =
      Setting.number("left", 5, 0, 35, "how many pairs are left when the deck is rebuilt");
  private static final StateKey<Deck> DECK = StateKey.of("deck", Form.of(Deck.CODEC));
  private static final Axis DIE = Axis.of(List.of(1, 2, 3, 4, 5, 6));

  private DiceDeck(Settings settings) {
    super(settings);
  }

  /** Returns the variant that rebuilds the deck when 5 pairs are left. */
  public static DiceDeck standard() {
    return new DiceDeck(new Factory().defaults());
  }

  /**
   * Returns the variant that rebuilds the deck when so many pairs are left.
   *
   * @throws IllegalArgumentException unless that is from 0 to 35
   */
  public DiceDeck withLeft(int pairs) {
    return new DiceDeck(settings().with(LEFT, pairs));
  }

  /**
   * Returns the pairs in a game's deck, from 1 1 to 6 6. They are no secret, and the deck has no
   * order. If another variant rules all of them out, the next roll rebuilds the deck first; the
   * game's {@code outcomes} has the true odds.
   *
   * @throws IllegalArgumentException if the game is played without this variant
   */
  public static List<Outcome> remaining(PublicGame game) {
    return game.state(DECK).remaining();
  }

  /** Returns 100: after the variants that rule rolls out, so as to see what may be drawn. */
  @Override
  public int order() {
    return 100;
  }

  @Override
  public void define(Rules rules) {
    int left = settings().get(LEFT);
    rules.publicState(DECK, Deck.FULL);
    rules.feature(
        "pairs",
        List.of(DIE, DIE),
        (game, cells) ->
            remaining(game)
                .forEach(pair -> cells.add(1, pair.faces().get(0), pair.faces().get(1))));
    rules.publicEvent(DiceDrawn.CODEC).changes(DECK, (deck, drawn) -> deck.without(drawn.dice()));
    rules.publicEvent(DiceDeckRebuilt.CODEC).changes(DECK, (deck, rebuilt) -> Deck.FULL);
    rules.readsSingleDice();
    rules.rollOdds(
        (game, usual) -> {
          Odds inDeck = usual.filter(game.state(DECK)::has);
          return inDeck.isEmpty() ? usual : inDeck;
        });
    rules.on(DiceRolled.class, (table, roll) -> draw(table, roll.dice(), left));
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  private static void draw(Table table, Outcome dice, int left) {
    // A pair from outside the deck comes up only when nothing in it could be drawn.
    if (!table.state(DECK).has(dice)) {
      table.emit(DiceDeckRebuilt.of());
    }
    table.emit(DiceDrawn.of(dice));
    if (table.state(DECK).size() <= left) {
      table.emit(DiceDeckRebuilt.of());
    }
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name and the setting. */
    public Factory() {
      super(
          "dice-deck",
          "Production rolls are drawn from a deck of the 36 pairs of dice.",
          DiceDeck::new,
          LEFT);
    }
  }
}
