package io.github.catanengine.variants.seafarers;

import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import java.util.function.Consumer;

/** Puts things on the table before anybody acts. */
final class LayOut {
  private LayOut() {}

  /** Does something at the start of a game that has a set-up. */
  static void beforeSetUp(Rules rules, String step, Consumer<Table> effect) {
    rules.step(step).before(Step.OPENING_ROLL).does((table, first) -> effect.accept(table));
  }

  /** Does something at the start of every game, from a position too. */
  static void always(Rules rules, String step, Consumer<Table> effect) {
    beforeSetUp(rules, step, effect);
    rules.onPosition(effect);
  }
}
