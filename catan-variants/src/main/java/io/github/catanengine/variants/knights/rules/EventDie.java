package io.github.catanengine.variants.knights.rules;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.ThrowEventDie;
import io.github.catanengine.variants.knights.events.EventDieThrown;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Steps;
import java.util.List;
import java.util.Optional;

/** The third die, which is thrown after the other two and before their sum takes effect. */
public final class EventDie {
  private static final Outcome SHIP = Outcome.named("ship");

  private static final ImmutableMap<Outcome, Area> AREAS =
      Maps.uniqueIndex(Area.ALL, area -> Outcome.named(area.toString()));

  private static final Odds FACES = faces();

  private EventDie() {}

  private static Odds faces() {
    Odds.Builder faces = Odds.builder().add(SHIP, 3);
    AREAS.keySet().forEach(area -> faces.add(area, 1));
    return faces.build();
  }

  /** Puts the throw into every roll. */
  public static void define(Rules rules) {
    List<String> words = FACES.outcomes().stream().map(Outcome::toString).toList();
    rules.readsSingleDice();
    rules.event(EventDieThrown.class);
    rules.step(Steps.EVENT_DIE).after(Step.DICE).before(Step.PRODUCTION);
    Declare.action(rules, "event", ThrowEventDie.class)
        .answers(Steps.EVENT_DIE)
        .readsOutcome(phrase -> Outcome.named(phrase.oneOf(words)))
        .draws((game, action) -> FACES, EventDie::resolve);
  }

  private static void resolve(Table table, ThrowEventDie action, Outcome face) {
    Area area = AREAS.get(face);
    table.emit(EventDieThrown.of(action.player(), Optional.ofNullable(area)));
    if (area == null) {
      Barbarians.advance(table);
    } else {
      // A position may have no roll behind it, and then no red die lets anybody draw.
      table.lastRoll().ifPresent(dice -> Drawing.offerTo(table, area, dice.faces().get(0)));
    }
  }
}
