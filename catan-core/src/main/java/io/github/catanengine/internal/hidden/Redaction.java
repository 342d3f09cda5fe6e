package io.github.catanengine.internal.hidden;

import io.github.catanengine.events.DevelopmentCardPlayed;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.EventType;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Events as one viewer gets them. */
public final class Redaction {
  private Redaction() {}

  /** Returns an event as a player sees it, or as an onlooker does if there is none. */
  public static Event redact(Ruleset rules, Event event, Optional<Player> viewer) {
    return EventType.of(rules, event).redact(event, viewer);
  }

  /** Returns whether anybody learns something from these events that was secret or undecided. */
  public static boolean reveal(State before, List<Event> events) {
    Ruleset rules = before.rules();
    return events.stream()
        .anyMatch(
            event ->
                event instanceof OutcomeDrawn
                    || event instanceof DevelopmentCardPlayed
                    || event instanceof GameWon
                    || !redact(rules, event, Optional.empty()).equals(event)
                    || mayTellOwnSecret(before, event));
  }

  /** Only a variant knows what its events say, so while it keeps a secret, any of them counts. */
  private static boolean mayTellOwnSecret(State before, Event event) {
    Declaration<?> added = before.rules().added(event);
    Object[] values = before.variantStates();
    return added != null
        && Arrays.stream(before.rules().hooks.states)
            .filter(state -> state.variant().equals(added.variant()))
            .anyMatch(state -> !state.redact(values, Optional.empty()).equals(state.in(values)));
  }
}
