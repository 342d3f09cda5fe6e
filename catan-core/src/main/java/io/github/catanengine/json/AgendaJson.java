package io.github.catanengine.json;

import static io.github.catanengine.json.Spellings.PLAYERS;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.catanengine.events.SequenceHeld;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.StepChanges;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Codec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What holds up a game: interruptions, the steps that are due, and where the sequence goes on. */
final class AgendaJson {
  private static final Compound<Task> TASK = Compound.of(Codec.of(Task.class));
  private static final Compound<SequenceHeld> HELD = Compound.of(Codec.of(SequenceHeld.class));

  /** How many interruptions go before a step. */
  private static final String BEHIND = "behind";

  private AgendaJson() {}

  static void write(State s, Map<String, Object> out) {
    Ruleset rules = s.rules();
    List<Object> interruptions = new ArrayList<>();
    List<Object> tasks = new ArrayList<>();
    for (Agenda entry : Agenda.entries(s.agenda())) {
      if (entry.isInterruption()) {
        interruptions.add(
            ImmutableMap.of(
                "phase", rules.hooks.phases.get(entry.phase()).name(),
                "awaited", PLAYERS.write(rules, Seats.players(rules, entry.seats(), s.current()))));
      } else {
        Map<String, Object> task = new LinkedHashMap<>(TASK.write(rules, entry.describe(s)));
        if (!interruptions.isEmpty()) {
          task.put(BEHIND, interruptions.size());
        }
        tasks.add(task);
      }
    }
    out.put("interruptions", Lists.reverse(interruptions));
    if (!tasks.isEmpty()) {
      out.put("agenda", tasks);
    }
    if (s.isBetweenSteps()) {
      out.put("sequence", HELD.write(rules, StepChanges.held(s)));
    }
  }

  /** Stacks them up again, the last to be taken first. */
  static void read(Node root, State s) {
    Deque<Node> interruptions = new ArrayDeque<>(root.get("interruptions").list(node -> node));
    List<Node> tasks =
        root.find("agenda").<List<Node>>map(all -> all.list(node -> node)).orElse(List.of());
    for (Node node : Lists.reverse(tasks)) {
      int behind = node.find(BEHIND).map(count -> count.number(0, interruptions.size())).orElse(0);
      while (interruptions.size() > behind) {
        readInterruption(interruptions.pop(), s);
      }
      Task task = TASK.read(s.rules(), node);
      node.attempt(() -> StepChanges.schedule(s, List.of(task)));
    }
    interruptions.forEach(node -> readInterruption(node, s));
    root.find("sequence")
        .ifPresent(node -> node.attempt(() -> StepChanges.hold(s, HELD.read(s.rules(), node))));
  }

  private static void readInterruption(Node node, State s) {
    Phase phase = Spellings.PHASE.read(s.rules(), node.get("phase"));
    List<Player> awaited = PLAYERS.read(s.rules(), node.get("awaited"));
    node.refuseOtherKeys();
    int before = Agenda.entries(s.agenda()).size();
    node.attempt(() -> StepChanges.interrupt(s, phase, awaited));
    if (Agenda.entries(s.agenda()).size() == before) {
      throw node.error(phase + " is listed twice");
    }
  }
}
