package io.github.catanengine.bots;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.catanengine.History;
import io.github.catanengine.spi.PublicGame;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A range of games being played. Threads share nothing but the number of the next game. */
final class Run {
  private final Terms terms;
  private final @Nullable ObjLongConsumer<History> onGame;
  private final @Nullable LongConsumer onProgress;
  private final BooleanSupplier stop;
  private final Thread caller = Thread.currentThread();
  private final AtomicLong next;

  /** Where the range ends. A failure moves it there, and the games before it are still played. */
  private volatile long end;

  private Results results;
  private long played;
  private @Nullable Throwable failure;

  Run(
      Terms terms,
      long from,
      long to,
      @Nullable ObjLongConsumer<History> onGame,
      @Nullable LongConsumer onProgress,
      BooleanSupplier stop) {
    this.stop = stop;
    this.terms = terms;
    this.onGame = onGame;
    this.onProgress = onProgress;
    next = new AtomicLong(from);
    end = to;
    results = Results.none(terms.seats());
  }

  Results on(int threads) {
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < threads; i++) {
        Thread helper = new Thread(this::work, "tournament-" + i);
        helper.start();
        helpers.add(helper);
      }
    } catch (OutOfMemoryError noMoreThreads) {
      fail(-1, noMoreThreads);
    }
    work();
    helpers.forEach(Uninterruptibles::joinUninterruptibly);
    return outcome();
  }

  private void work() {
    boolean unwatched = onGame == null && terms.isAllRandom();
    Results own = Results.none(terms.seats());
    for (long game = claim(); game < end; game = claim()) {
      try {
        if (caller.isInterrupted()) {
          throw new CancellationException("the tournament was interrupted");
        }
        Fixture fixture = new Fixture(terms, game);
        PublicGame last = unwatched ? fixture.playAtRandom() : watch(fixture, game);
        own = own.plus(Results.ofGame(terms, game, last));
        if (onProgress != null) {
          report(onProgress);
        }
      } catch (Throwable e) {
        fail(game, e);
      }
    }
    add(own);
  }

  /** A game that is claimed is played to its end, so a run that is stopped has no gaps. */
  private long claim() {
    try {
      if (stop.getAsBoolean()) {
        return Long.MAX_VALUE;
      }
    } catch (RuntimeException | Error e) {
      fail(-1, e);
    }
    return next.getAndUpdate(game -> game < Long.MAX_VALUE ? game + 1 : game);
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

  private synchronized void add(Results more) {
    results = results.plus(more);
  }

  private synchronized void fail(long game, Throwable cause) {
    if (game < end) {
      end = game;
      failure = cause;
    }
  }

  private synchronized Results outcome() {
    if (failure != null) {
      Throwables.throwIfUnchecked(failure);
      throw new IllegalStateException("game " + end + " cannot go on: " + failure, failure);
    }
    return results;
  }
}
