package io.github.catanengine.examples.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.collect.Iterables;
import io.github.catanengine.Guide;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Place;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.Event;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.svg.BoardGeometry;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.Point;
import java.util.List;
import java.util.Locale;

/** All that the page is sent. It is given one player's views and events, so it has no secret. */
final class Screen {
  private static final BoardSvg STYLE = BoardSvg.standard().withLegend(false).withHexNames(true);

  private final GameJson json = GameJson.standard();
  private final Scoreboard scoreboard = new Scoreboard();
  private final Log log = new Log();
  private final Answers answers;

  Screen(Player person) {
    this.answers = new Answers(person);
  }

  void observe(List<Event> seen, PlayerView view) {
    answers.observe(seen);
    for (Event event : seen) {
      scoreboard.observe(event);
      // A match's own events tell where its cards go.
      if (!(event instanceof CardsMoved && scoreboard.isLive())) {
        log.observe(event, view);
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
    screen.put("boardHeight", Math.round(geometry.height()));
    ObjectNode places = screen.putObject("places");
    locate(places.putObject("hex"), view.board().hexes(), geometry);
    locate(places.putObject("side"), view.board().sides(), geometry);
    locate(places.putObject("corner"), view.board().corners(), geometry);
    view.legalActions().stream().map(view::describe).forEach(screen.putArray("sentences")::add);
    screen.set("guide", GuideJson.of(Guide.of(view)));
    view.counters().stream()
        .filter(Counter::lastsATurn)
        .map(Counter::name)
        .forEach(screen.putArray("countersOfTurn")::add);
    screen.set("answers", answers.toJson());
    screen.putArray("log").addAll(log.lines());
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
