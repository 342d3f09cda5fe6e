package io.github.catanengine.checker;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.Events;
import io.github.catanengine.History;
import java.util.ArrayList;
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
  int extremeGames;
  int unfinished;
  int deadEnds;
  int records;
  long steps;
  long costlySteps;

  /** Whether a game's shadow fell behind, so that a hook may have taken effect uncounted. */
  boolean miscounted;

  /** The numbers of players that the games had. */
  final Set<Integer> seats = new TreeSet<>();

  /** For each broken law, the game that broke it soonest. */
  final Map<Law, Finding> findings = new EnumMap<>(Law.class);

  /** The verbs of the actions that can be repeated for ever. */
  final Set<String> endless = new TreeSet<>();

  /** The requirements of the variants' own actions, which may be there only for odd input. */
  final Set<String> guards = new HashSet<>();

  /** The first few games. */
  final List<History> samples = new ArrayList<>();

  /** The first game that reached the cap. */
  Optional<Finding> capped = Optional.empty();

  private final Map<Usage.Kind, Map<String, Long>> counts = new EnumMap<>(Usage.Kind.class);

  void declare(Additions additions) {
    additions.verbs().forEach(verb -> count(Usage.Kind.ACTION, verb, 0));
    additions.events().forEach(event -> count(Usage.Kind.EVENT, event, 0));
  }

  void count(Additions additions, Events step) {
    additions.verbOf(step.action()).ifPresent(verb -> count(Usage.Kind.ACTION, verb, 1));
    additions.eventsIn(step).forEach(event -> count(Usage.Kind.EVENT, event, 1));
  }

  void count(Usage.Kind kind, String name, long times) {
    counts.computeIfAbsent(kind, key -> new LinkedHashMap<>()).merge(name, times, Long::sum);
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
    extremeGames += later.extremeGames;
    unfinished += later.unfinished;
    deadEnds += later.deadEnds;
    records += later.records;
    steps += later.steps;
    costlySteps += later.costlySteps;
    miscounted |= later.miscounted;
    later.findings.values().forEach(this::add);
    capped = capped.or(() -> later.capped);
    seats.addAll(later.seats);
    endless.addAll(later.endless);
    guards.addAll(later.guards);
    samples.addAll(later.samples);
    later.usage().forEach(usage -> count(usage.kind(), usage.name(), usage.count()));
  }

  List<Usage> usage() {
    ImmutableList.Builder<Usage> all = ImmutableList.builder();
    counts.forEach(
        (kind, named) ->
            named.forEach((name, count) -> all.add(ImmutableUsage.of(kind, name, count))));
    return all.build();
  }

  List<String> unused(Usage.Kind kind) {
    return usage().stream()
        .filter(usage -> usage.kind() == kind && usage.count() == 0)
        .map(Usage::name)
        .toList();
  }
}
