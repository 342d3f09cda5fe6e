package io.github.catanengine.checker;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.bots.Estimate;
import io.github.catanengine.bots.Results;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.internal.threads.Crew;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * What the variants do to the game, as uniformly random players without offers find it. The
 * entrants of these results are the places in the order of turns, from the starter on.
 *
 * @param base the base game with the same players and options, or with four players if more
 */
record Comparison(Results variants, Results base) {
  private static final int MOST_BASE_SEATS = 4;

  /** By what part of an even share a whole interval must miss it to be an imbalance. */
  private static final double MARGIN = 0.1;

  /** Ends the games of a side at the first that breaks a law. */
  private static final class Broken extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Finding finding;

    Broken(Finding finding) {
      this.finding = finding;
    }
  }

  /** Plays both sides on the plain configuration. A law that they break goes into the tally. */
  static Optional<Comparison> of(Plan plan, Run run, Tally tally) {
    GameConfig config = run.attend(() -> configOf(plan));
    try {
      return Optional.of(new Comparison(play(plan, run, config), play(plan, run, baseOf(config))));
    } catch (Broken broken) {
      tally.add(broken.finding);
      return Optional.empty();
    }
  }

  private static GameConfig configOf(Plan plan) {
    try {
      return plan.seating().plain(plan.seed());
    } catch (IllegalArgumentException refused) {
      return plan.seating().pick(0, plan.seedOf(0));
    }
  }

  private static GameConfig baseOf(GameConfig config) {
    GameConfig.Builder base =
        GameConfig.builder()
            .players(Seating.names(Math.min(config.players().size(), MOST_BASE_SEATS)))
            .options(config.options());
    config.namedBoard().ifPresent(base::board);
    config.customBoard().ifPresent(base::board);
    try {
      return base.build();
    } catch (IllegalArgumentException needsTheVariants) {
      return base.board(NamedBoard.VARIABLE).build();
    }
  }

  private static Results play(Plan plan, Run run, GameConfig config) {
    int games = plan.comparisonGames();
    return new Crew<>("check", Results.fromMap(noCounts(config)), Results::plus)
        .play(
            0,
            games,
            Math.min(plan.threads(), games),
            number -> {
              GameConfig seeded = config.withSeed(plan.seedOf(~(int) number));
              Results one = run.attend(() -> play(seeded, plan.stepCap()));
              run.advance(CheckProgress.Stage.COMPARING, 2L * games);
              return one;
            });
  }

  private static Results play(GameConfig config, int stepCap) {
    Map<String, Long> counts = noCounts(config);
    List<Action> actions = new ArrayList<>();
    Supplier<Script> script =
        () ->
            new Script(config.seed().orElseThrow(), () -> GameState.start(Seating.anew(config)))
                .withMoves(actions.stream().map(Move::new).toList());
    Pulse.current().follow(script);
    Optional<Violation> violation = Violation.in(() -> play(config, stepCap, actions, counts));
    if (violation.isPresent()) {
      throw new Broken(new Finding(violation.get(), script.get()));
    }
    return Results.fromMap(counts);
  }

  private static void play(
      GameConfig config, int stepCap, List<Action> actions, Map<String, Long> counts) {
    Playout game;
    try {
      game = GameState.start(config).playout();
    } catch (IllegalArgumentException refused) {
      return; // A variant may refuse the board that this seed deals.
    }
    RandomGenerator random = SeededRandom.of(config.seed().orElseThrow(), "comparison");
    Pulse pulse = Pulse.current();
    Player starter = game.roller();
    while (!game.isOver() && actions.size() < stepCap) {
      int moves = game.listMoves();
      if (moves == 0) {
        LegalLists.checkNobodyIsStuck(game.state(), List.of());
      }
      int move = game.move(random.nextInt(moves));
      actions.add(game.action(move));
      game.apply(move);
      starter = game.turnNumber() <= 1 ? game.roller() : starter;
      pulse.beat();
    }
    count(game, starter, counts);
  }

  private static Map<String, Long> noCounts(GameConfig config) {
    Map<String, Long> counts = new HashMap<>();
    for (String total : List.of("games", "turns", "turns-squared", "steps", "steps-squared")) {
      counts.put(total, 0L);
    }
    for (Player player : config.players()) {
      counts.put("seat-" + player.seat(), 0L);
      counts.put("entrant-" + player.seat(), 0L);
    }
    return counts;
  }

  private static void count(Playout game, Player starter, Map<String, Long> counts) {
    counts.put("games", 1L);
    if (game.winner().isPresent()) {
      Player winner = game.winner().get();
      counts.put("seat-" + winner.seat(), 1L);
      counts.put("entrant-" + game.playersFrom(starter).indexOf(winner), 1L);
      counts.put("turns", (long) game.turnNumber());
      counts.put("turns-squared", (long) game.turnNumber() * game.turnNumber());
      counts.put("steps", (long) game.version());
      counts.put("steps-squared", (long) game.version() * game.version());
    }
  }

  /** Returns a sentence for each place in the order of turns, and each seat, that is not even. */
  List<String> imbalances() {
    List<String> found = new ArrayList<>();
    for (int i = 0; i < variants.seats(); i++) {
      imbalance("whoever plays " + ordinal(i), i, Results::winRateOfEntrant).ifPresent(found::add);
    }
    for (int i = 0; i < variants.seats(); i++) {
      imbalance("seat " + (i + 1), i, Results::winRateOfSeat).ifPresent(found::add);
    }
    return found;
  }

  /**
   * The base game leans a little too, so an interval must also clear the base game's. Without a
   * base game for so many players, the margin is doubled instead.
   */
  private Optional<String> imbalance(
      String who, int index, BiFunction<Results, Integer, Estimate> wins) {
    Estimate share = wins.apply(variants, index);
    double even =
        IntStream.range(0, variants.seats())
            .mapToDouble(other -> wins.apply(variants, other).value())
            .average()
            .orElseThrow();
    boolean comparable = variants.seats() == base.seats();
    double margin = even * (comparable ? MARGIN : 2 * MARGIN);
    boolean ahead =
        share.low() > even + margin
            && (!comparable || share.low() > wins.apply(base, index).high());
    boolean behind =
        share.high() < even - margin
            && (!comparable || share.high() < wins.apply(base, index).low());
    return ahead || behind
        ? Optional.of(
            String.format(
                Locale.ROOT,
                "imbalance: %s wins %s of the games, where %.1f%% would be even",
                who,
                show(share, 100, "%"),
                100 * even))
        : Optional.empty();
  }

  private static String ordinal(int index) {
    return (index + 1) + (index < 3 ? List.of("st", "nd", "rd").get(index) : "th");
  }

  /** Returns a table. */
  @Override
  public String toString() {
    StringBuilder table =
        new StringBuilder("Uniformly random players, no offers (95% intervals):\n");
    if (variants.seats() != base.seats()) {
      table.append("The base game cannot seat that many, so it is played by four.\n");
    }
    row(table, "", "with variants", "base game");
    row(table, "players", side -> Integer.toString(side.seats()));
    row(table, "finished", side -> finished(side) + " of " + Words.count(side.games(), "game"));
    row(table, "turns", side -> finished(side) < 2 ? "-" : show(side.turns(), 1, ""));
    row(table, "steps", side -> finished(side) < 2 ? "-" : show(side.steps(), 1, ""));
    for (int i = 0; i < variants.seats(); i++) {
      wins(table, "seat " + (i + 1) + " wins", i, Results::winRateOfSeat);
    }
    for (int i = 0; i < variants.seats(); i++) {
      wins(table, ordinal(i) + " to play", i, Results::winRateOfEntrant);
    }
    return table.toString();
  }

  private void wins(
      StringBuilder table, String label, int index, BiFunction<Results, Integer, Estimate> wins) {
    row(
        table,
        label,
        side ->
            finished(side) == 0 || index >= side.seats()
                ? "-"
                : show(wins.apply(side, index), 100, "%"));
  }

  private void row(StringBuilder table, String label, Function<Results, String> cell) {
    row(table, label, cell.apply(variants), cell.apply(base));
  }

  private static void row(StringBuilder table, String label, String left, String right) {
    table.append(String.format(Locale.ROOT, "  %-14s %-28s %s\n", label, left, right));
  }

  private static long finished(Results side) {
    return side.games() - side.unfinished();
  }

  private static String show(Estimate estimate, int scale, String unit) {
    return String.format(
        Locale.ROOT,
        "%.1f%s (%.1f to %.1f)",
        scale * estimate.value(),
        unit,
        scale * estimate.low(),
        scale * estimate.high());
  }
}
