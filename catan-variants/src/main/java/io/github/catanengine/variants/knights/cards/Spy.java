package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlaySpy;
import io.github.catanengine.variants.knights.actions.TakeProgress;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Tasks;
import java.util.List;

/** Spy: see an opponent's progress cards, and take one if you wish. */
final class Spy {
  private static final Wording VICTIM_LACKS_CARD =
      Wording.of("cities-and-knights/victim-lacks-card", "{victim:player} holds no {card:word}");

  private Spy() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.SPY, PlaySpy.class, Spy::play)
        .require(
            Play.opponent(
                PlaySpy::victim,
                (game, victim) -> Decks.handSize(game, victim) > 0,
                Wording.of(
                    "cities-and-knights/opponent-without-progress",
                    "{opponent:player} holds no progress card")));
    rules.step(Steps.SPY);
    Declare.action(rules, "take-progress", TakeProgress.class)
        .answers(Steps.SPY)
        .secret("card")
        .require(
            Requirement.explained(
                Refusal.Code.NO_SUCH_CARD,
                (game, take) -> Decks.has(game, Tasks.victim(game), take.card()),
                (game, take) -> VICTIM_LACKS_CARD.with(Tasks.victim(game), take.card()),
                VICTIM_LACKS_CARD))
        .generates(Spy::list)
        .does(Spy::take);
  }

  private static void play(Table table, PlaySpy play) {
    Decks.ALL.forEach(deck -> deck.show(table, play.victim(), play.player()));
    table.schedule(List.of(Tasks.about(table, Steps.SPY, play.victim())));
  }

  private static void list(Game game, Player player, Listing<TakeProgress> forms) {
    Decks.hand(game, Tasks.victim(game)).forEach(card -> forms.add(TakeProgress.of(player, card)));
  }

  private static void take(Table table, TakeProgress take) {
    Decks.of(take.card().area()).pass(table, Tasks.victim(table), take.player(), take.card());
  }
}
