package io.github.catanengine.examples.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import io.github.catanengine.Guide;
import io.github.catanengine.PlayerView;
import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.CounterChanged;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.FreeRoadsChanged;
import io.github.catanengine.events.MarkerPlaced;
import io.github.catanengine.events.MarkerRemoved;
import io.github.catanengine.events.OfferClosed;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.RoadLengthChanged;
import io.github.catanengine.events.RobberActivated;
import io.github.catanengine.events.RollChanged;
import io.github.catanengine.events.SequenceHeld;
import io.github.catanengine.events.SetupTurnStarted;
import io.github.catanengine.events.StepFinished;
import io.github.catanengine.events.StepsScheduled;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.events.TurnInterrupted;
import io.github.catanengine.events.TurnResumed;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Translation;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Counters;
import java.util.Collection;
import java.util.Queue;
import java.util.Set;

/** The latest events in words, as one player saw them. */
final class Log {
  private static final int LINES = 250;

  /** The log tells every other event, and so those of any variant. */
  private static final Set<Class<? extends Event>> BOOKKEEPING =
      Set.of(
          ActionApplied.class,
          CostPaid.class,
          FreeRoadsChanged.class,
          MarkerRemoved.class,
          OfferClosed.class,
          OutcomeDrawn.class,
          PhaseChanged.class,
          RoadLengthChanged.class,
          RobberActivated.class,
          RollChanged.class,
          SequenceHeld.class,
          SetupTurnStarted.class,
          StepFinished.class,
          StepsScheduled.class,
          TurnEnded.class,
          TurnInterrupted.class,
          TurnResumed.class);

  /** Counters of Cities &amp; Knights that only repeat what another event tells. */
  private static final Set<Counter> ECHOES =
      Set.of(
          Area.SCIENCE.level(),
          Area.TRADE.level(),
          Area.POLITICS.level(),
          Counters.ATTACKED,
          Counters.CARDS_OWED,
          Counters.DEFENDER,
          Counters.MERCHANT,
          Counters.METROPOLISES,
          Counters.VICTORY_CARDS);

  private static final Translation SPACED =
      Translation.english().with(Counter.class, counter -> counter.name().replace('-', ' '));

  private final Queue<ObjectNode> lines = EvictingQueue.create(LINES);
  private int told;

  void observe(Event event, PlayerView view) {
    if (!isBookkeeping(event)) {
      ObjectNode line = JsonNodeFactory.instance.objectNode();
      line.put("number", ++told).put("startsTurn", event instanceof TurnStarted);
      lines.add(line.put("text", describe(event, view)));
    }
  }

  private static boolean isBookkeeping(Event event) {
    return BOOKKEEPING.stream().anyMatch(type -> type.isInstance(event))
        || (event instanceof CounterChanged changed
            && (changed.counter().lastsATurn() || ECHOES.contains(changed.counter())))
        || (event instanceof MarkerPlaced placed && placed.marker().isOnPiece());
  }

  private static String describe(Event event, PlayerView view) {
    if (event instanceof TurnStarted started) {
      return Guide.of(view)
          .turn(started.turn())
          .map(kind -> started.turn().player() + "'s " + Ascii.toLowerCase(kind.title()))
          .orElseGet(() -> view.describe(event));
    }
    return event instanceof CounterChanged changed ? SPACED.say(changed) : view.describe(event);
  }

  Collection<ObjectNode> lines() {
    return lines;
  }
}
