package io.github.catanengine.internal.hidden;

import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.DevelopmentCardPlayed;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.internal.ruleset.AddedEvent;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Optional;

/** Events as one viewer gets them. */
public final class Redaction {
  private Redaction() {}

  /** Returns an event as a player sees it, or as an onlooker does if there is none. */
  public static Event redact(Ruleset rules, Event event, Optional<Player> viewer) {
    if (event instanceof CardStolen theft) {
      boolean involved = is(viewer, theft.thief()) || is(viewer, theft.victim());
      return involved ? theft : CardStolen.hidden(theft.thief(), theft.victim());
    } else if (event instanceof DevelopmentCardDrawn draw) {
      return is(viewer, draw.player()) ? draw : DevelopmentCardDrawn.hidden(draw.player());
    }
    AddedEvent<?> added = rules.hooks.ruleOf(event);
    return added == null ? event : added.redact(event, viewer);
  }

  /** Returns whether anybody learns something from these events that was secret or undecided. */
  public static boolean reveal(Ruleset rules, List<Event> events) {
    return events.stream()
        .anyMatch(
            event ->
                event instanceof OutcomeDrawn
                    || event instanceof DevelopmentCardPlayed
                    || event instanceof GameWon
                    || !redact(rules, event, Optional.empty()).equals(event));
  }

  private static boolean is(Optional<Player> viewer, Player player) {
    return viewer.isPresent() && viewer.get().equals(player);
  }
}
