package io.github.catanengine.checker;

import io.github.catanengine.internal.ruleset.AddedAction;
import io.github.catanengine.internal.ruleset.AddedEvent;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What some games came to. Not safe for use by several threads. */
final class Tally {
  int games;
  int unfinished;
  int records;
  long steps;
  long costlySteps;

  /** The numbers of players that the games had. */
  final Set<Integer> seats = new TreeSet<>();

  /** For each broken law, the game that broke it soonest. */
  final Map<Law, Finding> findings = new EnumMap<>(Law.class);

  /** The first game that reached the cap. */
  Optional<Finding> capped = Optional.empty();

  private final Map<Class<?>, String> actions = new LinkedHashMap<>();
  private final Map<Class<?>, String> events = new LinkedHashMap<>();
  private final Set<Class<?>> occurred = new HashSet<>();

  void declare(Ruleset rules) {
    seats.add(rules.seats);
    Hooks hooks = rules.hooks;
    for (AddedAction<?> action : hooks.actions) {
      actions.put(action.codec().type(), action.codec().name());
    }
    for (AddedEvent<?> event : hooks.events) {
      events.put(event.codec().type(), event.codec().name());
    }
  }

  void count(Object actionOrEvent) {
    occurred.add(actionOrEvent.getClass());
  }

  void add(Finding finding) {
    findings.merge(
        finding.law(),
        finding,
        (first, later) -> later.script().size() < first.script().size() ? later : first);
  }

  /** Adds later games. */
  void add(Tally later) {
    games += later.games;
    unfinished += later.unfinished;
    records += later.records;
    steps += later.steps;
    costlySteps += later.costlySteps;
    later.findings.values().forEach(this::add);
    capped = capped.or(() -> later.capped);
    seats.addAll(later.seats);
    actions.putAll(later.actions);
    events.putAll(later.events);
    occurred.addAll(later.occurred);
  }

  List<String> unusedActions() {
    return unused(actions);
  }

  List<String> unusedEvents() {
    return unused(events);
  }

  private List<String> unused(Map<Class<?>, String> declared) {
    return declared.entrySet().stream()
        .filter(entry -> !occurred.contains(entry.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }
}
