package io.github.catanengine.examples.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.catanengine.events.Event;
import io.github.catanengine.variants.soccer.BallKicked;
import io.github.catanengine.variants.soccer.BetDeclined;
import io.github.catanengine.variants.soccer.BetPlaced;
import io.github.catanengine.variants.soccer.BetSettled;
import io.github.catanengine.variants.soccer.MatchDrawn;
import io.github.catanengine.variants.soccer.MatchEnded;
import io.github.catanengine.variants.soccer.MatchStarted;
import io.github.catanengine.variants.soccer.MatchWon;
import io.github.catanengine.variants.soccer.PrizeTaken;
import java.util.Optional;

/**
 * The latest match on a Soccer Field. It follows the events, since the view forgets a match at the
 * very moment when a person wants to see the result.
 */
final class Scoreboard {
  private static final String VISITORS = "visitors";

  private final ObjectNode match = JsonNodeFactory.instance.objectNode();

  void observe(Event event) {
    if (event instanceof MatchStarted started) {
      match.removeAll().put("live", true).putArray("notes");
      if (started.teams().size() == 1) {
        match.withArray("sides").add(VISITORS);
      }
      started.teams().forEach(team -> match.withArray("sides").add(team.name()));
      match.putArray("kicks");
    } else if (event instanceof BallKicked kick) {
      ObjectNode shown = match.withArray("kicks").addObject();
      shown.put("score", kick.score()).put("bonus", kick.bonus());
      kick.dice().faces().forEach(shown.putArray("dice")::add);
    } else if (event instanceof MatchWon || event instanceof MatchDrawn) {
      match.put("result", event.toString()).putArray("notes");
    } else if (event instanceof BetPlaced
        || event instanceof BetDeclined
        || event instanceof BetSettled
        || event instanceof PrizeTaken) {
      match.withArray("notes").add(event.toString());
    } else if (event instanceof MatchEnded) {
      match.put("live", false);
    }
  }

  boolean isLive() {
    return match.path("live").asBoolean();
  }

  Optional<ObjectNode> latest() {
    return match.isEmpty() ? Optional.empty() : Optional.of(match);
  }
}
