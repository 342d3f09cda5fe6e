package io.github.catanengine.checker;

import com.google.common.base.Throwables;
import io.github.catanengine.internal.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What a run of the {@link VariantChecker} found. Immutable. */
public final class CheckReport {
  private static final Pattern LIBRARY =
      Pattern.compile(
          "(java|jdk|com\\.google|com\\.fasterxml)\\..*"
              + "|io\\.github\\.catanengine\\.(?!variants\\.|examples\\.).*");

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
    return tally.unusedActions();
  }

  /** Returns the names of the variants' events that no game had. */
  public List<String> unusedEvents() {
    return tally.unusedEvents();
  }

  /** Returns the laws that could not be checked: {@link Law#JSON} when Jackson is missing. */
  public Set<Law> skippedLaws() {
    return JsonForms.AVAILABLE ? Set.of() : Set.of(Law.JSON);
  }

  /**
   * Returns the whole report for people: the failures with their records, or else the comparison
   * with the base game. Its wording may change between releases.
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
                Words.list(unusedActions()),
                Words.list(unusedEvents())));
    if (skippedLaws().contains(Law.JSON)) {
      text.append("JSON was not checked: Jackson is not available\n");
    }
    comparison.ifPresent(table -> text.append('\n').append(table));
    for (Failure failure : failures) {
      text.append("\nBroken law ").append(failure).append('\n');
      failure.cause().ifPresent(cause -> text.append(origin(cause)));
      text.append('\n').append(failure.record());
    }
    return text.toString();
  }

  /** Says where the variant's own code was when something was thrown, if it was running. */
  private static String origin(Throwable thrown) {
    return Arrays.stream(Throwables.getRootCause(thrown).getStackTrace())
        .takeWhile(frame -> !frame.getClassName().equals(Violation.class.getName()))
        .filter(frame -> !LIBRARY.matcher(frame.getClassName()).matches())
        .findFirst()
        .map(frame -> "Thrown from " + frame.getFileName() + ":" + frame.getLineNumber() + "\n")
        .orElse("");
  }
}
