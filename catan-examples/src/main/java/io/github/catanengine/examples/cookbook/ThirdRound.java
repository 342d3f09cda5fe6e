package io.github.catanengine.examples.cookbook;

import io.github.catanengine.model.Round;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import java.util.stream.Stream;

/** The set-up ends with one more round of settlements and roads, which takes no cards. */
public final class ThirdRound extends HouseRule {

  /** Declares the rule. */
  public ThirdRound() {
    super("third-round", "A third round of starting settlements.");
  }

  @Override
  public void define(Rules rules) {
    rules.setUp(rounds -> Stream.concat(rounds.stream(), Stream.of(Round.clockwise())).toList());
  }
}
