package io.github.catanengine.examples.table;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;

/** A variant that the page has never heard of: a player may simply ask for a card. */
final class Begging extends Variant {
  record Beg(Player player, Resource card) implements Action {}

  private Begging(Settings settings) {
    super(settings);
  }

  static Variant variant() {
    return new VariantFactory("begging", "Cards for the asking.", Begging::new) {}.create();
  }

  @Override
  public void define(Rules rules) {
    rules
        .action(
            Codec.of(
                "beg",
                Beg.class,
                Beg::new,
                Field.player(),
                Field.of("card", Form.RESOURCE, Beg::card)))
        .during(Phase.MAIN)
        .listed(player -> Resource.BASE.stream().map(card -> new Beg(player, card)).toList())
        .does((table, beg) -> table.give(beg.player(), Cards.of(beg.card())));
  }
}
