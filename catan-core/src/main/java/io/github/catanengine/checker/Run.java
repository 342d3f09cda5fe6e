package io.github.catanengine.checker;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** One run of the checker: its games, then the failures' records or the comparison. */
final class Run {
  /** Games go in batches that grow to this size. A failure makes its batch the last. */
  private static final int LARGEST_BATCH = 512;

  private static final int FIRST_BATCH = 16;

  private Run() {}

  static CheckReport of(Plan plan) {
    try (Workers workers = new Workers(plan.threads())) {
      Tally tally = new Tally();
      int allowed = (int) Math.floor(plan.unfinishedShare() * plan.games() + 1e-9);
      while (tally.games < plan.games() && tally.findings.isEmpty()) {
        int batch = Math.min(Math.max(FIRST_BATCH, tally.games), LARGEST_BATCH);
        int end = tally.games + Math.min(batch, plan.games() - tally.games);
        workers.run(tally.games, end, game -> play(plan, game)).forEach(tally::add);
        if (tally.unfinished > allowed) {
          Finding first = tally.capped.orElseThrow();
          String count = tally.unfinished + " of " + tally.games + " games had no winner";
          tally.add(
              new Finding(
                  first.violation().within(count + ", and " + allowed + " may"), first.script()));
        }
      }
      Optional<Comparison> comparison = Optional.empty();
      if (tally.findings.isEmpty()
          && plan.comparisonGames() > 0
          && !plan.seating().variants().isEmpty()) {
        comparison = Comparison.of(plan, workers, tally);
      }
      Map<Law, Failure> failures = new EnumMap<>(Law.class);
      for (Finding finding : tally.findings.values()) {
        Failure failure = Reproduction.of(plan, finding);
        failures.putIfAbsent(failure.law(), failure);
      }
      return new CheckReport(plan, tally, List.copyOf(failures.values()), comparison);
    }
  }

  private static Tally play(Plan plan, int game) {
    long seed = plan.seedOf(game);
    Supplier<GameConfig> config = Suppliers.memoize(() -> plan.seating().pick(seed));
    return play(plan, new Script(seed, () -> GameState.start(Seating.anew(config.get()))));
  }

  /** Plays one game from a script's start. */
  static Tally play(Plan plan, Script script) {
    Tally tally = new Tally();
    tally.games = 1;
    script
        .run(
            plan,
            trial -> {
              new RandomPlay(plan, trial, tally).play();
              if (trial.game().winner().isEmpty()) {
                tally.unfinished = 1;
                tally.capped = Optional.of(new Finding(capped(trial.game()), script));
              }
            })
        .ifPresent(tally::add);
    return tally;
  }

  private static Violation capped(GameState game) {
    return new Violation(
        Law.STEP_CAP,
        "after %d steps this game is in turn %d and the phase %s, with the scores %s",
        game.version(),
        game.turnNumber(),
        game.phase(),
        game.players().stream()
            .map(player -> player + " " + game.points(player) + " of " + game.winningScore(player))
            .collect(joining(", ")));
  }
}
