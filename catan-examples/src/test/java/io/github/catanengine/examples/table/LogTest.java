package io.github.catanengine.examples.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.record.GameRecord;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogTest {
  private static List<String> logOf(String position, String action) {
    GameState game = GameRecord.parse("catan 1\nplayers red blue\nseed 1\n" + position).state();
    Events events = game.apply(GameRecord.action(game.config(), action));
    Log log = new Log();
    events.seenByOnlooker().forEach(event -> log.observe(event, events.state().onlookerView()));
    return log.lines().stream().map(line -> line.get("text").asText()).toList();
  }

  @Test
  void aCounterThatRepeatsAnEventIsLeftOut() {
    String position =
        """
        variant cities-and-knights
        has blue cities c3.N
        has blue cards 2 ore
        has red progress wedding
        turn red rolled
        """;

    assertThat(logOf(position, "red wedding")).singleElement().asString().contains("wedding");
  }

  @Test
  void anyOtherIsToldInWords() {
    String position =
        """
        variant seafarers scenario=wonders
        has red wonder theater 1
        has red cards 1 brick 1 lumber 3 wool
        turn red rolled
        """;

    assertThat(logOf(position, "red wonder")).contains("red's wonder levels: 2");
  }
}
