package io.github.catanengine.examples.cookbook;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;

// snippet welfare
/**
 * A roll other than 7 that pays you nothing earns a token. Hand in as many as you show points for a
 * resource, in a turn in which you may trade with the bank.
 */
public final class Welfare extends HouseRule {
  /** Hands in tokens: {@code red redeem ore}. */
  public record Redeem(Player player, Resource card) implements Action {}

  /** Declares the rule. */
  public Welfare() {
    super("welfare", "Rolls that pay you nothing earn tokens, which buy resources.");
  }

  @Override
  public void define(Rules rules) {
    Counter tokens = rules.counter("welfare");
    rules.afterProduction(
        (table, paid) -> paid.emptyHanded().forEach(player -> table.add(tokens, player, 1)));
    rules
        .action(Redeem.class)
        .during(Phase.MAIN)
        .needs(Turn.Right.BANK_TRADE)
        .costs(tokens, Game::visiblePoints)
        .takesFromBank(Redeem::card);
    rules.help().action(Redeem.class, "Redeem", "One token for each point buys a resource.");
  }
}
// end snippet
