package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayBishop;
import io.github.catanengine.variants.knights.actions.Tax;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Barbarians;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Bishop: move the robber, and draw a card from each opponent on its new hex, clockwise. */
final class Bishop {
  private static final Wording BISHOP_VICTIM =
      Wording.of("cities-and-knights/bishop-victim", "the Bishop's next victim is {victim:player}");

  private Bishop() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.BISHOP, PlayBishop.class, Bishop::play)
        .when(Barbarians.ROBBER_IS_FREE)
        .require(
            Requirement.of(
                Refusal.Code.ROBBER_HEX,
                (game, play) -> game.robberHexes().contains(play.hex()),
                Wording.of("cities-and-knights/bishop-hex", "the robber may not move to {hex}"),
                PlayBishop::hex))
        .generates(Declare.onEach((game, player) -> game.robberHexes()));
    rules.step(Steps.TAX).skipWhen(Game::hasResigned);
    Declare.action(rules, "tax", Tax.class)
        .answers(Steps.TAX)
        .require(
            Requirement.explained(
                Refusal.Code.ROBBER_VICTIM,
                (game, tax) -> tax.victim().equals(Tasks.victim(game)),
                (game, tax) -> BISHOP_VICTIM.with(Tasks.victim(game)),
                BISHOP_VICTIM))
        .steals((game, tax) -> Optional.of(tax.victim()));
  }

  private static void play(Table table, PlayBishop play) {
    List<Player> found = table.robberVictims(play.hex());
    List<Task> taxes = new ArrayList<>();
    for (Player victim : Play.opponents(table, (game, other) -> found.contains(other))) {
      if (table.handSize(victim) > 0 && !table.isSpared(victim)) {
        taxes.add(Tasks.about(table, Steps.TAX, victim));
      }
    }
    table.moveRobber(play.hex());
    table.schedule(taxes);
  }
}
