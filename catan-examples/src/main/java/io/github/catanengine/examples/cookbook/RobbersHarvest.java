package io.github.catanengine.examples.cookbook;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import java.util.Optional;

/** Whoever moves the robber may take the hex's resource from the bank instead of stealing. */
public final class RobbersHarvest extends HouseRule {
  /** Moves the robber and robs nobody: {@code red harvest d3 ore}. */
  public record Harvest(Player player, Hex hex, Resource card) implements Action {}

  /** Declares the rule. */
  public RobbersHarvest() {
    super("robbers-harvest", "The robber may take its hex's resource from the bank instead.");
  }

  @Override
  public void define(Rules rules) {
    // snippet robbers-harvest
    rules
        .action(Harvest.class)
        .answers(Step.ROBBER)
        .require(
            Refusal.Code.WRONG_CARDS,
            (game, it) -> game.board().terrain(it.hex()).resource().equals(Optional.of(it.card())),
            Wording.of("robbers-harvest/wrong-card", "the hex does not produce that card"))
        .require(
            Refusal.Code.ROBBER_HEX,
            (game, it) -> game.robberHexes().contains(it.hex()),
            Wording.of("robbers-harvest/wrong-hex", "the robber may not go there"))
        .takesFromBank(Harvest::card)
        .does((table, it) -> table.moveRobber(it.hex()));
    // end snippet
    rules.help().action(Harvest.class, "Harvest", "Move the robber, and take that hex's resource.");
  }
}
