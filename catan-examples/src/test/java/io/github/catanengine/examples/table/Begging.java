package io.github.catanengine.examples.table;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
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
import java.util.List;

/** A variant that the page has never heard of: a player may simply ask for a card. */
final class Begging extends Variant {
  record Beg(Player player, Resource card) implements Action {}

  enum Tone {
    MEEK,
    BOLD
  }

  /** No list could hold its forms. */
  record Pray(Player player, Hex shrine, Tone tone, Cards wish, int times, List<Player> friends)
      implements Action {}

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
    rules
        .action(Pray.class)
        .unlisted()
        .during(Phase.MAIN)
        .require(
            Refusal.Code.NOT_ALLOWED, (game, it) -> !it.friends().isEmpty(), "pray for a friend")
        .does((table, it) -> table.give(it.player(), it.wish()));
  }
}
