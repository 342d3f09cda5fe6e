package io.github.catanengine.examples.cookbook;

import static java.util.Collections.nCopies;

import io.github.catanengine.actions.Action;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Bag;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import java.util.stream.Stream;

/** Whoever builds a city digs up one of eight face-down tokens. Three of them are worth a point. */
public final class Relics extends HouseRule {
  /** Draws a token: {@code red dig -> relic}. */
  public record Dig(Player player) implements Action {}

  private enum Token {
    RELIC,
    RUBBLE
  }

  private static final Bag<Token> BAG = Bag.of("ruins", Form.choice(Token.class));
  private static final Counter RELICS = Counter.named("relics").withPoints(1);
  private static final Step DIGGING = Step.named("digging");

  /** Declares the rule. */
  public Relics() {
    super("relics", "Each new city draws a token from a bag, which may be worth a point.");
  }

  @Override
  public void define(Rules rules) {
    BAG.declare(
        rules,
        Stream.concat(nCopies(3, Token.RELIC).stream(), nCopies(5, Token.RUBBLE).stream())
            .toList());
    rules.counter(RELICS);
    // snippet relics
    rules.step(DIGGING);
    rules.on(CityBuilt.class, (table, city) -> table.schedule(DIGGING, city.player()));
    rules
        .action(Dig.class)
        .answers(DIGGING)
        .draws(
            (game, dig) -> BAG.odds(game),
            (table, dig, outcome) -> {
              if (BAG.draw(table, outcome) == Token.RELIC) {
                table.add(RELICS, dig.player(), 1);
              }
            });
    // end snippet
    rules
        .help()
        .phase(DIGGING.phase(), "Dig under your city", "Three of the eight tokens are a point.");
  }
}
