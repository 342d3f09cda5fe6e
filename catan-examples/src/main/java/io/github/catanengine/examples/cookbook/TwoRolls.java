package io.github.catanengine.examples.cookbook;

import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;

/** Each regular turn has two rolls. The first is settled, robber and all, before the second. */
public final class TwoRolls extends HouseRule {
  private static final Counter ROLLS = Counter.named("rolls").forATurn();

  /** Declares the rule. */
  public TwoRolls() {
    super("two-rolls", "Each turn has two rolls.");
  }

  @Override
  public void define(Rules rules) {
    rules.counter(ROLLS);
    rules
        .step("second-roll")
        .after(Step.SEVEN)
        .does(
            (table, player) -> {
              table.add(ROLLS, player, 1);
              if (table.count(ROLLS, player) == 1) {
                table.rollAgain();
              }
            });
  }
}
