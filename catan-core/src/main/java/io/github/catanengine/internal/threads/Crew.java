package io.github.catanengine.internal.threads;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BinaryOperator;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Threads that play a range of numbered games, once. They share nothing but the number of the next
 * game, and the thread that makes the crew is one of them.
 *
 * @param <R> what games come to
 */
public final class Crew<R> {
  private final String name;
  private final R none;
  private final BinaryOperator<R> plus;
  private final Thread caller = Thread.currentThread();
  private final AtomicLong next = new AtomicLong();

  /** Where the range ends. A failure moves it there, and the games before it are still played. */
  private volatile long end;

  private BooleanSupplier stop = () -> false;
  private R total;
  private @Nullable Throwable failure;

  /**
   * Makes a crew.
   *
   * @param name what is being played, for the threads' names and for messages
   * @param plus adds results up in any order, and changes neither of its arguments
   */
  public Crew(String name, R none, BinaryOperator<R> plus) {
    this.name = name;
    this.none = none;
    this.plus = plus;
    this.total = none;
  }

  /** Ends the range early once a condition holds, which each thread tests before each game. */
  @CanIgnoreReturnValue
  public Crew<R> stopWhen(BooleanSupplier condition) {
    stop = condition;
    return this;
  }

  /**
   * Plays the games from one number up to, and without, another. If some throw, so does this, as
   * the first of them did.
   *
   * @throws CancellationException if the caller is interrupted
   */
  public R play(long from, long to, int threads, LongFunction<R> game) {
    next.set(from);
    end = to;
    List<Thread> others = new ArrayList<>();
    try {
      for (int i = 1; i < threads; i++) {
        Thread other = new Thread(() -> work(game), name + "-" + i);
        other.start();
        others.add(other);
      }
    } catch (OutOfMemoryError noMoreThreads) {
      fail(-1, noMoreThreads);
    }
    work(game);
    others.forEach(Uninterruptibles::joinUninterruptibly);
    return outcome();
  }

  private void work(LongFunction<R> game) {
    R own = none;
    for (long number = claim(); number < end; number = claim()) {
      try {
        if (caller.isInterrupted()) {
          throw new CancellationException("the " + name + " was interrupted");
        }
        own = plus.apply(own, game.apply(number));
      } catch (Throwable e) {
        fail(number, e);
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
    return next.getAndUpdate(number -> number < Long.MAX_VALUE ? number + 1 : number);
  }

  private synchronized void add(R more) {
    total = plus.apply(total, more);
  }

  private synchronized void fail(long number, Throwable cause) {
    if (number < end) {
      end = number;
      failure = cause;
    }
  }

  private synchronized R outcome() {
    if (failure != null) {
      Throwables.throwIfUnchecked(failure);
      throw new IllegalStateException("game " + end + " cannot go on: " + failure, failure);
    }
    return total;
  }
}
