package io.github.catanengine.checker;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;

/** Runs numbered tasks on some threads, and returns their results in order. */
final class Workers implements AutoCloseable {
  private final Optional<ExecutorService> pool;

  /** With one thread, tasks run on the caller's. */
  Workers(int threads) {
    pool = threads > 1 ? Optional.of(Executors.newFixedThreadPool(threads)) : Optional.empty();
  }

  /** Runs the tasks from one number up to, and without, another. */
  <T> List<T> run(int from, int to, IntFunction<T> task) {
    List<Future<T>> futures = new ArrayList<>();
    List<T> results = new ArrayList<>();
    try {
      for (int i = from; i < to; i++) {
        int number = i;
        if (Thread.interrupted()) {
          throw new InterruptedException();
        } else if (pool.isPresent()) {
          futures.add(pool.get().submit(() -> task.apply(number)));
        } else {
          results.add(task.apply(number));
        }
      }
      for (Future<T> future : futures) {
        results.add(future.get());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the check was interrupted");
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    pool.ifPresent(ExecutorService::shutdownNow);
  }
}
