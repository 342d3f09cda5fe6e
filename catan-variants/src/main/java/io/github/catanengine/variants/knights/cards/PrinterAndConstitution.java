package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.model.ProgressCard;
import java.util.function.Function;

/**
 * Printer and Constitution: a point each. They lie face up from the moment they are drawn, so their
 * verbs are read in a record and always refused.
 */
final class PrinterAndConstitution {
  private static final Wording NEVER_PLAYED =
      Wording.of(
          "cities-and-knights/never-played",
          "the {card:word} is never played: it scores as it is drawn");

  private record Printer(Player player) implements Action {}

  private record Constitution(Player player) implements Action {}

  private PrinterAndConstitution() {}

  static void define(Rules rules) {
    refuse(rules, ProgressCard.PRINTER, Printer.class, Printer::new);
    refuse(rules, ProgressCard.CONSTITUTION, Constitution.class, Constitution::new);
  }

  private static <A extends Action> void refuse(
      Rules rules, ProgressCard card, Class<A> type, Function<Player, A> maker) {
    rules.absentAction(
        Codec.of(card.toString(), type, maker, Field.player()), NEVER_PLAYED.with(card));
  }
}
