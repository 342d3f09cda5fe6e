package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.Dismiss;
import io.github.catanengine.variants.knights.actions.PlayDeserter;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Knight;
import io.github.catanengine.variants.knights.rules.Knights;
import java.util.List;

/**
 * Deserter: an opponent gives up a knight of their choice. You may place one of that rank, or a
 * basic one if you have none such, which is active if theirs was.
 */
final class Deserter {
  private Deserter() {}

  static void define(Rules rules) {
    Play.card(
            rules,
            ProgressCard.DESERTER,
            PlayDeserter.class,
            (table, play) -> table.schedule(Steps.DISMISS, play.victim()))
        .require(
            Play.opponent(
                PlayDeserter::victim,
                (game, victim) -> !Knights.of(game, victim).isEmpty(),
                Wording.of(
                    "cities-and-knights/opponent-without-knight",
                    "{opponent:player} has no knight")));
    rules.step(Steps.DISMISS);
    Declare.action(rules, "dismiss", Dismiss.class)
        .answers(Steps.DISMISS)
        .require(Knights.own(Dismiss::corner))
        .generates(Declare.onEach(Knights::of))
        .does(Deserter::dismiss);
    rules.step(Steps.DESERTER_KNIGHT).holdsAwards();
  }

  private static void dismiss(Table table, Dismiss dismiss) {
    Player player = table.currentPlayer();
    Knight lost = Knight.on(table, dismiss.corner());
    Rank rank = table.piecesLeft(player, lost.rank().piece()) > 0 ? lost.rank() : Rank.BASIC;
    table.schedule(List.of(new Knight(rank, lost.isActive()).task(Steps.DESERTER_KNIGHT, player)));
    table.removePiece(dismiss.corner());
  }
}
