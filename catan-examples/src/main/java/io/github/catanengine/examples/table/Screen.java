package io.github.catanengine.examples.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Iterables;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Place;
import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.FreeRoadsChanged;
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
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import io.github.catanengine.svg.BoardGeometry;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.Point;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;

/** All that the page is sent. It is given one player's views and events, so it has no secret. */
final class Screen {
  private static final int LOG_LINES = 250;
  private static final BoardSvg STYLE = BoardSvg.standard().withLegend(false).withHexNames(true);

  /** The log tells every other event, and so those of any variant. */
  private static final Set<Class<? extends Event>> BOOKKEEPING =
      Set.of(
          ActionApplied.class,
          CostPaid.class,
          FreeRoadsChanged.class,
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

  private final GameJson json = GameJson.standard();
  private final Scoreboard scoreboard = new Scoreboard();
  private final Queue<ObjectNode> log = EvictingQueue.create(LOG_LINES);
  private int linesTold;

  void observe(List<Event> seen, PlayerView view) {
    for (Event event : seen) {
      scoreboard.observe(event);
      // A match's own events tell where its cards go.
      boolean toldTwice = event instanceof CardsMoved && scoreboard.isLive();
      if (!toldTwice && !BOOKKEEPING.contains(event.getClass())) {
        ObjectNode line = JsonNodeFactory.instance.objectNode();
        line.put("number", ++linesTold).put("startsTurn", event instanceof TurnStarted);
        log.add(line.put("text", view.describe(event)));
      }
    }
  }

  String json(PlayerView view, boolean botToMove) {
    ObjectNode screen = JsonNodeFactory.instance.objectNode();
    screen.putRawValue("view", new RawValue(json.write(view)));
    screen.put("botToMove", botToMove).put("picture", STYLE.draw(view));
    ObjectNode colors = screen.putObject("colors");
    for (Player player : Iterables.concat(view.players(), view.neutrals())) {
      colors.put(player.name(), String.format(Locale.ROOT, "#%06x", STYLE.color(view, player)));
    }
    BoardGeometry geometry = STYLE.geometry(view.board());
    ObjectNode places = screen.putObject("places");
    locate(places.putObject("hex"), view.board().hexes(), geometry);
    locate(places.putObject("side"), view.board().sides(), geometry);
    locate(places.putObject("corner"), view.board().corners(), geometry);
    view.legalActions().stream().map(view::describe).forEach(screen.putArray("sentences")::add);
    screen.putArray("log").addAll(log);
    scoreboard.latest().ifPresent(match -> screen.set("match", match));
    return screen.toString();
  }

  private static void locate(ObjectNode out, List<? extends Place> places, BoardGeometry geometry) {
    for (Place place : places) {
      Point center = geometry.center(place);
      out.putArray(place.toString()).add(Math.round(center.x())).add(Math.round(center.y()));
    }
  }
}
