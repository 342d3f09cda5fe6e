package io.github.catanengine.examples.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Joiner;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A served game in which one seat is played through a browser. */
final class Sitting implements AutoCloseable {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final Browser page;
  private final Player person;
  private final TableServer server;
  private volatile History history;

  Sitting(
      Browser page,
      GameState game,
      Player person,
      Function<Player, Bot> bots,
      RandomGenerator chance,
      int port)
      throws IOException {
    this.page = page;
    this.person = person;
    Host host = new Host(game, person, bots, chance);
    history = History.of(game);
    host.saveWith(latest -> history = latest);
    server = TableServer.start(host, port);
  }

  static String key(String key) {
    return "[data-key='" + key + "']";
  }

  static String action(String type) {
    return "button[data-action=" + type + "]";
  }

  URI address() {
    return server.address();
  }

  History history() {
    return history;
  }

  PlayerView view() {
    return history.state().view(person);
  }

  /** Takes a legal action by the page's buttons and spots, and checks that the game got just it. */
  void perform(Action action) throws IOException {
    int before = history.size();
    if (action instanceof Discard) {
      while (page.has(key("these") + ":disabled")) {
        page.press("[data-picker] .card:enabled");
      }
      page.photograph("verb-discard");
      page.press(key("these"));
    } else if (action instanceof Decline) {
      page.press(action("decline"));
    } else {
      compose(action, before);
      assertThat(history.actions()).as(page.text("#turn")).element(before).isEqualTo(action);
    }
    assertThat(page.text("#refusal")).isEmpty();
  }

  private void compose(Action action, int before) throws IOException {
    JsonNode fields =
        MAPPER.readTree(GameJson.standard().write(view().config(), action)).get("action");
    String type = fields.get("type").asText();
    page.pressIfThere(action(type));
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      if (history.size() == before && !field.getKey().matches("type|player")) {
        page.photograph("verb-" + type + "-" + field.getKey());
        String value = spell(field.getValue());
        page.pressIfThere(
            key(field.getKey() + " " + value) + ", .spot[data-key$=' " + value + "']");
      }
    }
    if (history.size() == before) {
      page.press(action instanceof BankTrade ? action(type) : key("play"));
    }
  }

  private static String spell(JsonNode value) {
    return value.isObject()
        ? Joiner.on(' ').withKeyValueSeparator(' ').join(value.properties())
        : value.asText();
  }

  @Override
  public void close() {
    server.close();
  }
}
