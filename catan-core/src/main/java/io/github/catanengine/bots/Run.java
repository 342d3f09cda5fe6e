package io.github.catanengine.bots;

import io.github.catanengine.History;
import io.github.catanengine.internal.threads.Crew;
import io.github.catanengine.spi.PublicGame;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A range of games being played. */
final class Run {
  private final Terms terms;
  private final long from;
  private final long to;
  private final @Nullable ObjLongConsumer<History> onGame;
  private final @Nullable LongConsumer onProgress;
  private final BooleanSupplier stop;
  private final boolean unwatched;
  private long played;

  Run(
      Terms terms,
      long from,
      long to,
      @Nullable ObjLongConsumer<History> onGame,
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
    PublicGame last = unwatched ? fixture.playAtRandom() : watch(fixture, game);
    if (onProgress != null) {
      report(onProgress);
    }
    return Results.ofGame(terms, game, last);
  }

  private PublicGame watch(Fixture fixture, long game) {
    History history = fixture.playInFull();
    if (onGame != null) {
      onGame.accept(history, game);
    }
    return history.state();
  }

  private synchronized void report(LongConsumer progress) {
    progress.accept(++played);
  }
}
