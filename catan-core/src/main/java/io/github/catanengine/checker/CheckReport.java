package io.github.catanengine.checker;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import io.github.catanengine.History;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** What a run of the {@link VariantChecker} found. Immutable. */
public final class CheckReport {
  private final Plan plan;
  private final Tally tally;
  private final List<Failure> failures;
  private final Optional<Comparison> comparison;

  CheckReport(Plan plan, Tally tally, List<Failure> failures, Optional<Comparison> comparison) {
    this.plan = plan;
    this.tally = tally;
    this.failures = failures;
    this.comparison = comparison;
  }

  /** Returns whether every law held. */
  public boolean passed() {
    return failures.isEmpty();
  }

  /** Returns one failure for each law that was found broken. */
  public List<Failure> failures() {
    return failures;
  }

  /** Returns how many games were checked. A run stops soon after its first failure. */
  public int games() {
    return tally.games;
  }

  /** Returns how many actions those games had. */
  public long steps() {
    return tally.steps;
  }

  /** Returns after how many of those steps the costly laws were checked too. */
  public long costlySteps() {
    return tally.costlySteps;
  }

  /** Returns how many games reached the step cap without a winner. */
  public int unfinishedGames() {
    return tally.unfinished;
  }

  /** Returns the verbs of the variants' actions that no game had, and that are thus untested. */
  public List<String> unusedActions() {
    return tally.unused(Usage.Kind.ACTION);
  }

  /** Returns the names of the variants' events that no game had. */
  public List<String> unusedEvents() {
    return tally.unused(Usage.Kind.EVENT);
  }

  /**
   * Returns how often each of the variants' hooks, actions and events took effect. Hooks are
   * counted in the first 40 games.
   */
  public List<Usage> usage() {
    return tally.usage();
  }

  /**
   * Returns what breaks no law but is seldom meant, in sentences for people: a rule that never took
   * effect, an action that can be repeated for ever, and an imbalance of wins. A run that failed
   * has none, as it stopped early.
   */
  public List<String> warnings() {
    if (!passed()) {
      return List.of();
    }
    ImmutableList.Builder<String> warnings = ImmutableList.builder();
    for (Usage usage : usage()) {
      boolean excused =
          usage.kind() == Usage.Kind.HOOK
              && (tally.miscounted || tally.guards.contains(usage.name()));
      if (usage.count() == 0 && !excused) {
        warnings.add("the " + Words.of(usage.kind()) + " " + usage.name() + " never took effect");
      }
    }
    for (String verb : tally.endless) {
      warnings.add("the action " + verb + " can be repeated for ever");
    }
    comparison.ifPresent(table -> warnings.addAll(table.imbalances()));
    return warnings.build();
  }

  /**
   * Returns the first three games, but for any that broke a law. They depend only on the variants,
   * the seed, the step cap and what is fixed of the configuration, so another JVM must play the
   * same.
   */
  public List<History> sampleGames() {
    return List.copyOf(tally.samples);
  }

  /** Returns the laws that could not be checked: {@link Law#JSON} when Jackson is missing. */
  public Set<Law> skippedLaws() {
    return JsonForms.AVAILABLE ? Set.of() : Set.of(Law.JSON);
  }

  /**
   * Returns the whole report for people: the failures with their records, or else the usage, the
   * comparison with the base game and the warnings. Its wording may change between releases.
   */
  @Override
  public String toString() {
    StringBuilder text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                """
                %s: %s
                %s and %,d steps from seed %d; %d reached the cap of %,d steps
                Numbers of players: %s
                Costly laws checked on %,d steps, and %s read back
                Short games from extreme positions: %,d
                Actions that never occurred: %s
                Events that never occurred: %s
                """,
                plan.seating().subject(),
                passed() ? "passed" : "FAILED",
                Words.count(games(), "game"),
                steps(),
                plan.seed(),
                unfinishedGames(),
                plan.stepCap(),
                Words.list(tally.seats),
                costlySteps(),
                Words.count(tally.records, "record"),
                tally.extremeGames,
                Words.list(unusedActions()),
                Words.list(unusedEvents())));
    if (tally.deadEnds > 0) {
      text.append(
          "Games at the cap that are not counted above, with the winning score in a dead end: "
              + tally.deadEnds
              + "\n");
    }
    if (skippedLaws().contains(Law.JSON)) {
      text.append("JSON was not checked: Jackson is not available\n");
    }
    if (passed() && !usage().isEmpty()) {
      text.append('\n').append(usageTable());
    }
    comparison.ifPresent(table -> text.append('\n').append(table));
    text.append(warnings().isEmpty() ? "" : "\n");
    warnings().forEach(warning -> text.append("Warning: ").append(warning).append('\n'));
    for (Failure failure : failures) {
      text.append("\nBroken law ").append(failure).append('\n');
      failure.cause().ifPresent(cause -> text.append(origin(cause)));
      text.append('\n').append(failure.record());
    }
    return text.toString();
  }

  private String usageTable() {
    StringBuilder table = new StringBuilder("How often each took effect:\n");
    for (Usage usage : usage()) {
      table.append(
          String.format(
              Locale.ROOT,
              "  %,11d  %-6s  %s\n",
              usage.count(),
              Words.of(usage.kind()),
              usage.name()));
    }
    if (tally.miscounted) {
      table.append("Hooks could not be counted to the end of every game\n");
    }
    return table.toString();
  }

  /** Says where the variant's own code was when something was thrown, if it was running. */
  private static String origin(Throwable thrown) {
    return Origin.of(Throwables.getRootCause(thrown).getStackTrace())
        .map(line -> "Thrown from " + line + "\n")
        .orElse("");
  }
}
