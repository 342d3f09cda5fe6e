package io.github.catanengine.examples.docs;

// snippet forgiving-sevens
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;

/** Everybody may keep two more cards on a 7. */
public final class ForgivingSevens extends HouseRule {
  @Override
  public void define(Rules rules) {
    rules.discardLimit((game, player, usual) -> usual + 2);
  }
}
// end snippet
