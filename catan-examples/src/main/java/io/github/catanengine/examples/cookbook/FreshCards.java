package io.github.catanengine.examples.cookbook;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;

/** A development card may be played in the turn in which it is bought. */
public final class FreshCards extends HouseRule {

  /** Declares the rule. */
  public FreshCards() {
    super("fresh-cards", "A development card may be played as soon as it is bought.");
  }

  @Override
  public void equip(Equipment box) {
    box.conflictsWith("cities-and-knights"); // It has no development cards.
  }

  @Override
  public void define(Rules rules) {
    rules.waiveForCards(Refusal.Code.CARD_TOO_NEW, (game, card) -> true);
  }
}
