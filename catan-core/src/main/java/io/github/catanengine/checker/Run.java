package io.github.catanengine.checker;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.access.Lazy;
import io.github.catanengine.internal.rules.GameReader;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.threads.Crew;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** One run of the checker: its games, then the failures' records or the comparison. */
final class Run {
  /** Games go in batches that grow to this size. A failure makes its batch the last. */
  private static final int LARGEST_BATCH = 512;

  private static final int FIRST_BATCH = 4;

  /** Hooks are counted in this many games. */
  private static final int TAPPED_GAMES = 40;

  private static final int SAMPLE_GAMES = 3;

  private final Plan plan;
  private final Watchdog watchdog;
  private final Tally tally = new Tally();
  private final Multiset<CheckProgress.Stage> done = EnumMultiset.create(CheckProgress.Stage.class);

  Run(Plan plan) {
    this.plan = plan;
    this.watchdog = new Watchdog(plan.patience());
  }

  CheckReport report() {
    return plan.staysOnCallersThread() ? play() : watchdog.watch(this::play, this::giveUp);
  }

  private CheckReport play() {
    watchdog.attend(
        () -> {
          plan.seating().checkCall();
          return plan;
        });
    checkGames();
    Optional<Comparison> comparison = Optional.empty();
    if (tally.findings.isEmpty()
        && plan.comparisonGames() > 0
        && !plan.seating().variants().isEmpty()) {
      comparison = Comparison.of(plan, this, tally);
    }
    Map<Law, Failure> failures = new EnumMap<>(Law.class);
    for (Finding finding : tally.findings.values()) {
      Failure failure = attend(() -> Reproduction.of(plan, finding));
      failures.putIfAbsent(failure.law(), failure);
      advance(CheckProgress.Stage.SHRINKING, tally.findings.size());
    }
    return new CheckReport(plan, tally, List.copyOf(failures.values()), comparison);
  }

  /** The tally is copied, as the threads that are left behind may yet add to it. */
  private CheckReport giveUp(Watchdog.Hang hang) {
    Tally sofar = new Tally();
    sofar.add(tally);
    sofar.games++;
    return new CheckReport(plan, sofar, List.of(Reproduction.of(plan, hang)), Optional.empty());
  }

  private void checkGames() {
    int allowed = (int) Math.floor(plan.unfinishedShare() * plan.games() + 1e-9);
    while (tally.games < plan.games() && tally.findings.isEmpty()) {
      int from = tally.games;
      int size = Math.min(Math.max(FIRST_BATCH, 3 * from), LARGEST_BATCH);
      Tally[] batch = new Tally[Math.min(size, plan.games() - from)];
      new Crew<>("check", 0, Integer::sum)
          .play(
              0,
              batch.length,
              Math.min(plan.threads(), batch.length),
              i -> {
                batch[(int) i] = attend(() -> checkGame(from + (int) i));
                advance(CheckProgress.Stage.CHECKING, plan.games());
                return 1;
              });
      Arrays.stream(batch).forEach(tally::add);
      if (tally.unfinished > allowed) {
        Finding first = tally.capped.orElseThrow();
        String count = tally.unfinished + " of " + tally.games + " games had no winner";
        tally.add(
            new Finding(
                first.violation().within(count + ", and " + allowed + " may"), first.script()));
      }
    }
  }

  /** Does a part of the run under the watchdog's eye. */
  <T> T attend(Supplier<T> work) {
    return watchdog.attend(work);
  }

  /** Tells the listener that one more game of a stage is done. */
  synchronized void advance(CheckProgress.Stage stage, long total) {
    done.add(stage);
    plan.onProgress().accept(ImmutableCheckProgress.of(stage, done.count(stage), total));
  }

  private Tally checkGame(int number) {
    long seed = plan.seedOf(number);
    Supplier<GameConfig> config = Lazy.of(() -> plan.seating().pick(number, seed));
    boolean tapped = number < TAPPED_GAMES && !plan.seating().variants().isEmpty();
    Optional<Wiretap> tap = tapped ? Optional.of(new Wiretap()) : Optional.empty();
    Tally game =
        play(
            plan,
            new Script(seed, () -> GameState.start(Seating.anew(config.get()))),
            () -> tap.map(wire -> Shadow.of(wire, config.get(), GameState::start)));
    if (game.findings.isEmpty() && plan.includes(seed, "extremes")) {
      firstTurn(game.samples.get(0)).ifPresent(new ExtremePlay(plan, game, tap, seed)::play);
    }
    tap.ifPresent(wire -> wire.addTo(game));
    if (number >= SAMPLE_GAMES) {
      game.samples.clear();
    }
    return game;
  }

  private static Optional<GameState> firstTurn(History game) {
    return game.steps().stream()
        .map(Events::before)
        .filter(state -> state.turnNumber() > 0)
        .findFirst();
  }

  /** Plays one game from a script's start. Unless it breaks a law, it is the tally's sample. */
  static Tally play(Plan plan, Script script, Supplier<Optional<Shadow>> shadows) {
    Tally tally = new Tally();
    tally.games = 1;
    script
        .run(
            plan,
            trial -> {
              Optional<Shadow> shadow = shadows.get();
              shadow.ifPresent(trial::cast);
              new RandomPlay(plan, trial, tally).play();
              tally.samples.add(trial.history());
              tally.miscounted = shadow.filter(one -> !one.keptUpWith(trial.game())).isPresent();
              if (trial.game().winner().isEmpty() && isDeadEnd(trial.game())) {
                tally.deadEnds = 1;
              } else if (trial.game().winner().isEmpty()) {
                tally.unfinished = 1;
                tally.capped = Optional.of(new Finding(capped(trial.game()), script));
              }
            })
        .ifPresent(tally::add);
    return tally;
  }

  /** Returns whether somebody has the winning score, and by a variant's word can never win. */
  private static boolean isDeadEnd(GameState game) {
    State s = Internals.stateOf(game);
    for (Player player : game.players()) {
      for (Authored<BiPredicate<Game, Player>> deadEnd : s.rules().hooks.deadEnds) {
        if (game.points(player) >= game.winningScore(player)
            && deadEnd.test(code -> code.test(GameReader.of(s), player))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Violation capped(GameState game) {
    return new Violation(
        Law.STEP_CAP,
        "after %d steps this game is in turn %d and the phase %s, with the scores %s. If games are"
            + " meant to be this long, raise stepCap (--step-cap) or fix lower victory-points"
            + " (--option). If random players can get stuck where people would not, raise"
            + " unfinishedShare (--unfinished). Otherwise see that the winning score can be reached",
        game.version(),
        game.turnNumber(),
        game.phase(),
        game.players().stream()
            .map(player -> player + " " + game.points(player) + " of " + game.winningScore(player))
            .collect(joining(", ")));
  }
}
