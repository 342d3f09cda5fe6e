package io.github.catanengine.examples.bots;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.base.Ascii;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.ForfeitException;
import io.github.catanengine.events.Event;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.json.GameJsonException;
import io.github.catanengine.spi.VariantFault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A program in any language, which plays one game over the JSON lines of docs/bots.md. */
public final class ProgramBot implements Bot {
  /** What the name of such a bot begins with. */
  public static final String PREFIX = "exec:";

  private static final int PROTOCOL = 1;
  private static final GameJson JSON = GameJson.standard();
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final Child program;
  private final int seed;
  private final List<Event> untold = new ArrayList<>();
  private boolean started;

  /** The view for the last message. There is none while the program owes an action. */
  private @Nullable PlayerView last;

  private ProgramBot(String command, RandomGenerator random, Consumer<String> log) {
    seed = random.nextInt(Integer.MAX_VALUE);
    try {
      program = new Child(command, log);
    } catch (IOException e) {
      throw new ForfeitException("could not be started: " + e.getMessage());
    }
  }

  /**
   * Returns the entrant that has bash run a command for each game.
   *
   * @param log gets each line of the programs' standard error, on any thread
   */
  public static Entrant entrant(String command, Consumer<String> log) {
    checkArgument(
        !command.isBlank(), "%s needs a command, as in '%spython3 bot.py'", PREFIX, PREFIX);
    return Entrant.of(PREFIX + command, random -> new ProgramBot(command, random, log));
  }

  @Override
  public void observe(List<Event> events, PlayerView view) {
    untold.addAll(events);
    last = view;
  }

  @Override
  public Action choose(PlayerView view) {
    last = null;
    try {
      return read(program.ask(lines("choose", view)), view);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ForfeitException("was interrupted");
    }
  }

  private static Action read(String reply, PlayerView view) {
    try {
      return JSON.readAction(view.config(), reply);
    } catch (GameJsonException e) {
      if (VariantFault.in(e).isPresent()) {
        throw e;
      }
      throw new ForfeitException(
          "answered '"
              + Ascii.truncate(reply, 100, "...")
              + "', which is no action: "
              + e.getMessage());
    }
  }

  @Override
  public void leaveTable() {
    try {
      try {
        if (last != null) {
          program.finish(lines("end", last));
        }
      } finally {
        program.kill();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns a message with the news and a view, after the greeting if that is still due. */
  private String lines(String kind, PlayerView view) {
    String greeting = started ? "" : greeting(view) + "\n";
    started = true;
    ObjectNode message = MAPPER.createObjectNode().put("kind", kind);
    try {
      message.set("events", MAPPER.readTree(JSON.write(view.config(), untold)).get("events"));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
    untold.clear();
    return greeting + message.putRawValue("view", new RawValue(JSON.write(view))) + "\n";
  }

  private ObjectNode greeting(PlayerView view) {
    return MAPPER
        .createObjectNode()
        .put("kind", "start")
        .put("protocol", PROTOCOL)
        .put("player", view.viewer().orElseThrow().name())
        .put("seed", seed);
  }
}
