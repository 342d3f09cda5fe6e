package io.github.catanengine.examples.cookbook;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Bag;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import java.util.Optional;

/**
 * Between the dice and production, the roller turns up one of five cards. It shows a resource that
 * no hex produces on this roll. The cards are shuffled again when all have been turned.
 */
public final class Weather extends HouseRule {
  /** Turns up the card: {@code red forecast -> grain}. */
  public record Forecast(Player player) implements Action {}

  private static final Bag<Resource> CARDS = Bag.of("weather", Form.RESOURCE);
  private static final Marker STORM = Marker.named("storm").forATurn();
  private static final Step FORECAST = Step.named("forecast");

  /** Declares the rule. */
  public Weather() {
    super("weather", "A card turned up before production spoils one resource.");
  }

  @Override
  public void define(Rules rules) {
    CARDS.declare(rules, Resource.BASE);
    rules.marker(STORM);
    rules.step(FORECAST).before(Step.PRODUCTION);
    rules
        .action(Forecast.class)
        .answers(FORECAST)
        .draws((game, it) -> CARDS.odds(game), Weather::turnUp);
    rules.production(
        rules.board().hexes(),
        (game, building, hex, usual) -> game.isMarked(STORM, hex) ? Cards.none() : usual);
    rules
        .help()
        .phase(FORECAST.phase(), "The weather", "One resource will not be produced on this roll.");
  }

  private static void turnUp(Table table, Forecast forecast, Outcome outcome) {
    Optional<Resource> spoiled = Optional.of(CARDS.draw(table, outcome));
    table.marked(STORM).forEach(hex -> table.unmark(STORM, hex));
    table.board().hexes().stream()
        .filter(hex -> table.board().terrain(hex).resource().equals(spoiled))
        .forEach(hex -> table.mark(STORM, hex));
    if (CARDS.size(table) == 0) {
      CARDS.refill(table);
    }
  }
}
