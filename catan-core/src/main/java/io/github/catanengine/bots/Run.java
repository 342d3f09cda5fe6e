package io.github.catanengine.bots;

import io.github.catanengine.internal.threads.Crew;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A range of games being played. */
final class Run {
  private final Terms terms;
  private final long from;
  private final long to;
  private final @Nullable Consumer<GameReport> onGame;
  private final @Nullable LongConsumer onProgress;
  private final BooleanSupplier stop;
  private final boolean unwatched;
  private long played;

  Run(
      Terms terms,
      long from,
      long to,
      @Nullable Consumer<GameReport> onGame,
      @Nullable LongConsumer onProgress,
      BooleanSupplier stop) {
    this.terms = terms;
    this.from = from;
    this.to = to;
    this.onGame = onGame;
    this.onProgress = onProgress;
    this.stop = stop;
    this.unwatched = onGame == null && terms.isAllRandom();
  }

  Results on(int threads) {
    return new Crew<>("tournament", Results.none(terms.seats()), Results::plus)
        .stopWhen(stop)
        .play(from, to, threads, this::play);
  }

  private Results play(long game) {
    Fixture fixture = new Fixture(terms, game);
    Results results =
        unwatched ? Results.ofGame(terms, game, fixture.playAtRandom(), List.of()) : watch(fixture);
    if (onProgress != null) {
      report(onProgress);
    }
    return results;
  }

  private Results watch(Fixture fixture) {
    GameReport game = fixture.playInFull();
    if (onGame != null) {
      onGame.accept(game);
    }
    return Results.ofGame(terms, game.number(), game.history().state(), game.faults());
  }

  private synchronized void report(LongConsumer progress) {
    progress.accept(++played);
  }
}
