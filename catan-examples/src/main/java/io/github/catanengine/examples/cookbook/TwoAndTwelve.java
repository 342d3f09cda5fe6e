package io.github.catanengine.examples.cookbook;

import io.github.catanengine.model.Step;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;

/** A 2 or a 12 produces both numbers, as one production that other rules follow. */
public final class TwoAndTwelve extends HouseRule {

  /** Declares the rule. */
  public TwoAndTwelve() {
    super("two-and-twelve", "A 2 or a 12 produces both numbers.");
  }

  @Override
  public void define(Rules rules) {
    // snippet two-and-twelve
    rules
        .step(Step.PRODUCTION)
        .replace(
            (table, usual) -> {
              int number = table.lastRoll().orElseThrow().total();
              if (number == 2 || number == 12) {
                table.produce(14 - number);
              }
              usual.run();
            });
    // end snippet
  }
}
