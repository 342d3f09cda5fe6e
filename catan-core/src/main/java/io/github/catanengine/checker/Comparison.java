package io.github.catanengine.checker;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.bots.Estimate;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * What the variants do to the game, as uniformly random players without offers find it.
 *
 * @param base the base game with the same players and options, or with four players if more
 */
record Comparison(Sample variants, Sample base) {
  private static final int MOST_BASE_SEATS = 4;
  private static final int CHUNK = 50;

  /** The games of one side. Lengths and wins are of those that were finished. */
  static final class Sample {
    private final long[] wins;
    private int games;
    private int finished;
    private double turns;
    private double squaredTurns;
    private double steps;
    private double squaredSteps;

    private Sample(int seats) {
      wins = new long[seats];
    }

    private void add(Playout game, int length) {
      games++;
      if (game.isOver()) {
        finished++;
        wins[game.winner().orElseThrow().seat()]++;
        turns += game.turnNumber();
        squaredTurns += (double) game.turnNumber() * game.turnNumber();
        steps += length;
        squaredSteps += (double) length * length;
      }
    }

    private void add(Sample more) {
      Arrays.setAll(wins, seat -> wins[seat] + more.wins[seat]);
      games += more.games;
      finished += more.finished;
      turns += more.turns;
      squaredTurns += more.squaredTurns;
      steps += more.steps;
      squaredSteps += more.squaredSteps;
    }

    private String mean(double sum, double squares) {
      return finished < 2 ? "-" : show(Estimate.ofMean(finished, sum, squares), 1, "");
    }

    private String share(int seat) {
      return finished == 0 || seat >= wins.length
          ? "-"
          : show(Estimate.ofShare(wins[seat], finished), 100, "%");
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

  /** Plays both sides on the plain configuration. A law that they break goes into the tally. */
  static Optional<Comparison> of(Plan plan, Workers workers, Tally tally) {
    GameConfig config;
    try {
      config = plan.seating().plain(plan.seed());
    } catch (IllegalArgumentException refused) {
      config = plan.seating().pick(plan.seedOf(0));
    }
    Sample variants = sample(plan, config, workers, tally);
    return tally.findings.isEmpty()
        ? Optional.of(new Comparison(variants, sample(plan, baseOf(config), workers, tally)))
        : Optional.empty();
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

  private static Sample sample(Plan plan, GameConfig config, Workers workers, Tally tally) {
    record Chunk(Sample sample, List<Finding> findings) {}
    int games = plan.comparisonGames();
    List<Chunk> chunks =
        workers.run(
            0,
            (games - 1) / CHUNK + 1,
            number -> {
              Chunk chunk = new Chunk(new Sample(config.players().size()), new ArrayList<>());
              int count = Math.min(CHUNK, games - number * CHUNK);
              for (int i = 0; i < count && chunk.findings().isEmpty(); i++) {
                GameConfig seeded = config.withSeed(plan.seedOf(~(number * CHUNK + i)));
                play(seeded, plan.stepCap(), chunk.sample()).ifPresent(chunk.findings()::add);
              }
              return chunk;
            });
    Sample sample = new Sample(config.players().size());
    for (Chunk chunk : chunks) {
      sample.add(chunk.sample());
      chunk.findings().forEach(tally::add);
    }
    return sample;
  }

  private static Optional<Finding> play(GameConfig config, int stepCap, Sample sample) {
    long seed = config.seed().orElseThrow();
    RandomGenerator random = SeededRandom.of(seed, "comparison");
    List<Action> actions = new ArrayList<>();
    return Violation.in(
            () -> {
              Playout game;
              try {
                game = GameState.start(config).playout();
              } catch (IllegalArgumentException refused) {
                return; // A variant may refuse the board that this seed deals.
              }
              while (!game.isOver() && actions.size() < stepCap) {
                int count = game.listMoves();
                if (count == 0) {
                  LegalLists.checkNobodyIsStuck(game.state(), List.of());
                }
                int move = game.move(random.nextInt(count));
                actions.add(game.action(move));
                game.apply(move);
              }
              sample.add(game, actions.size());
            })
        .map(
            violation ->
                new Finding(
                    violation,
                    new Script(seed, () -> GameState.start(Seating.anew(config)))
                        .withMoves(actions.stream().map(Move::new).toList())));
  }

  /** Returns a table. */
  @Override
  public String toString() {
    StringBuilder table =
        new StringBuilder("Uniformly random players, no offers (95% intervals):\n");
    if (variants.wins.length != base.wins.length) {
      table.append("The base game cannot seat that many, so it is played by four.\n");
    }
    row(table, "", side -> side == base ? "base game" : "with variants");
    row(table, "players", side -> Integer.toString(side.wins.length));
    row(table, "finished", side -> side.finished + " of " + Words.count(side.games, "game"));
    row(table, "turns", side -> side.mean(side.turns, side.squaredTurns));
    row(table, "steps", side -> side.mean(side.steps, side.squaredSteps));
    for (int i = 0; i < variants.wins.length; i++) {
      int seat = i;
      row(table, "seat " + (seat + 1) + " wins", side -> side.share(seat));
    }
    return table.toString();
  }

  private void row(StringBuilder table, String label, Function<Sample, String> cell) {
    table.append(
        String.format(
            Locale.ROOT, "  %-14s %-28s %s\n", label, cell.apply(variants), cell.apply(base)));
  }
}
