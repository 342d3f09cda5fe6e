package io.github.catanengine.internal.hidden;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.events.DevelopmentCardPlayed;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.LackShown;
import io.github.catanengine.events.LayerTurned;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.EventType;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Events as one viewer gets them. */
public final class Redaction {
  private Redaction() {}

  /** Returns an event as a player sees it, or as an onlooker does if there is none. */
  public static Event redact(Ruleset rules, Event event, Optional<Player> viewer) {
    return EventType.of(rules, event).redact(event, viewer);
  }

  /**
   * Returns an action's events as a seat sees them, or NOBODY for an onlooker. Whoever sees a hand
   * throughout also sees the cards that come to it and leave it.
   */
  public static List<Event> seen(State before, List<Event> events, State after, int viewer) {
    Ruleset rules = after.rules();
    List<Player> watched =
        Seats.players(rules, Sight.of(before, viewer) & Sight.of(after, viewer), 0);
    Optional<Player> player = Seats.player(rules, viewer);
    return ImmutableList.copyOf(
        Lists.transform(
            events,
            event ->
                watched.size() > 1 && isSeenByOneOf(rules, event, watched)
                    ? event
                    : redact(rules, event, player)));
  }

  private static boolean isSeenByOneOf(Ruleset rules, Event event, List<Player> players) {
    return !EventType.of(rules, event).isAdded()
        && players.stream().anyMatch(p -> redact(rules, event, Optional.of(p)).equals(event));
  }

  /** Returns whether anybody learns something from an action that was secret or undecided. */
  public static boolean reveal(State before, List<Event> events, State after) {
    return events.stream().anyMatch(event -> reveals(before, event))
        || IntStream.range(0, before.rules().seats)
            .anyMatch(seat -> (Sight.of(after, seat) & ~Sight.of(before, seat)) != 0);
  }

  private static boolean reveals(State before, Event event) {
    return event instanceof OutcomeDrawn
        || event instanceof DevelopmentCardPlayed
        || event instanceof GameWon
        || event instanceof LackShown
        || (event instanceof LayerTurned turned && !turned.faceDown())
        || !redact(before.rules(), event, Optional.empty()).equals(event)
        || mayTellOwnSecret(before, event);
  }

  /** Only a variant knows what its events say, so while it keeps a secret, any of them counts. */
  private static boolean mayTellOwnSecret(State before, Event event) {
    String variant = EventType.of(before.rules(), event).variant();
    Object[] values = before.variantStates();
    return Arrays.stream(before.rules().hooks.states)
        .filter(state -> state.variant().equals(variant))
        .anyMatch(state -> !state.redact(values, Optional.empty()).equals(state.in(values)));
  }
}
