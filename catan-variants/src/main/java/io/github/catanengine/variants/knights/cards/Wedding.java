package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.Give;
import io.github.catanengine.variants.knights.actions.PlayWedding;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Tasks;
import java.util.List;
import java.util.Optional;

/** Wedding: each opponent who is ahead gives you 2 cards of their choice, in any order. */
final class Wedding {
  /** What a Wedding asks of a {@link Give}. */
  static final Requirement<Give> GIFT =
      Requirement.explained(
          Refusal.Code.WRONG_CARDS,
          (game, give) ->
              !Tasks.isDue(game, Steps.WEDDING) || Debts.covers(game, give.player(), give.cards()),
          (game, give) -> Debts.describe(game, give.player()),
          Debts.OWES);

  private Wedding() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.WEDDING, PlayWedding.class, Wedding::play)
        .when(
            Play.anOpponent(
                Wedding::isGuest,
                Wording.of(
                    "cities-and-knights/no-wedding-guest",
                    "no opponent who is ahead holds a card")));
    rules.step(Steps.WEDDING);
  }

  private static boolean isGuest(Game game, Player opponent) {
    return game.handSize(opponent) > 0 && Play.lead(game, opponent) > 0;
  }

  private static void play(Table table, PlayWedding play) {
    List<Player> guests = Play.opponents(table, Wedding::isGuest);
    guests.forEach(guest -> Debts.incur(table, guest));
    table.schedule(List.of(Task.of(Steps.WEDDING, guests, Optional.empty(), 0)));
  }

  static void give(Table table, Give give) {
    if (Debts.pay(table, give.player(), give.cards())) {
      table.finish(Steps.WEDDING, give.player());
    }
  }
}
