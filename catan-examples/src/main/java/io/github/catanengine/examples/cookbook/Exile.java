package io.github.catanengine.examples.cookbook;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;

/** Whoever has to move the robber may send it off the board instead, until its next move. */
public final class Exile extends HouseRule {
  /** Takes the place of the robber's move: {@code red banish}. */
  public record Banish(Player player) implements Action {}

  /** Declares the rule. */
  public Exile() {
    super("exile", "The robber may be sent off the board.");
  }

  @Override
  public void define(Rules rules) {
    rules
        .action(Banish.class)
        .answers(Step.ROBBER)
        .require(
            Refusal.Code.ROBBER_HEX,
            (game, it) -> game.isRobberOnBoard(),
            Wording.of("exile/in-exile", "it is in exile"))
        .does((table, it) -> table.removeRobber());
    rules.help().hint(Phase.ROBBER, "Or banish him from the board.");
  }
}
