package io.github.catanengine.checker;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Gives up on code that does not return. It counts its own looks rather than time, so that a pause
 * of the whole JVM is not held against a variant.
 */
final class Watchdog {
  private static final int LOOK_MILLIS = 50;

  /** How much longer a step may take while no one call of a variant's code holds it up. */
  private static final int LENIENCE = 6;

  /** A thread that was given up, and the game that it was playing. */
  record Hang(Violation violation, Optional<Script> script) {}

  /** What was last seen of a pulse, and for how many looks. */
  private static final class Silence {
    long steps;
    long calls;
    long looksAtStep;
    long looksAtCall;

    void look(Pulse pulse) {
      looksAtStep = pulse.steps() == steps ? looksAtStep + 1 : 0;
      looksAtCall = pulse.calls() == calls ? Math.min(looksAtCall + 1, looksAtStep) : 0;
      steps = pulse.steps();
      calls = pulse.calls();
    }
  }

  private final Map<Pulse, Silence> watched = new ConcurrentHashMap<>();
  private final long looks;

  Watchdog(Duration patience) {
    looks = Math.max(1, MILLISECONDS.convert(patience) / LOOK_MILLIS);
  }

  /** Does some work on this thread, which is watched meanwhile. */
  <T> T attend(Supplier<T> work) {
    Pulse pulse = Pulse.current();
    watched.put(pulse, new Silence());
    try {
      return work.get();
    } finally {
      watched.remove(pulse);
      Pulse.forget();
    }
  }

  /**
   * Does some work on a daemon thread, and returns its result, or what becomes of a hang in a part
   * that it {@linkplain #attend attends}. Java cannot stop a thread, so a hung one is interrupted
   * and left behind.
   *
   * @throws CancellationException if the caller is interrupted
   */
  <T> T watch(Supplier<T> work, Function<Hang, T> onHang) {
    FutureTask<T> task = new FutureTask<>(work::get);
    Thread thread = new Thread(task, "check");
    thread.setDaemon(true);
    thread.start();
    Optional<Hang> hang = Optional.empty();
    try {
      while (hang.isEmpty()) {
        try {
          return task.get(LOOK_MILLIS, MILLISECONDS);
        } catch (TimeoutException stillRunning) {
          hang = look();
        }
      }
      return onHang.apply(hang.get());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the check was interrupted");
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      thread.interrupt();
      watched.keySet().forEach(pulse -> pulse.thread.interrupt());
    }
  }

  private Optional<Hang> look() {
    for (Map.Entry<Pulse, Silence> entry : watched.entrySet()) {
      Pulse pulse = entry.getKey();
      Silence silence = entry.getValue();
      silence.look(pulse);
      boolean endless = silence.looksAtStep / LENIENCE >= looks;
      // Starting a game may load classes and derive codecs, which is slow on a busy machine.
      if (endless || (silence.looksAtCall >= looks && silence.steps > 0)) {
        Optional<String> hook = pulse.hook();
        Optional<String> line = Origin.of(pulse.thread.getStackTrace());
        if (endless || hook.isPresent() || line.isPresent()) {
          return Optional.of(new Hang(violation(hook, line), pulse.script()));
        }
      }
    }
    return Optional.empty();
  }

  private Violation violation(Optional<String> hook, Optional<String> line) {
    return new Violation(
        Law.HOOKS_RETURN,
        "%s has not returned after %.1f seconds%s. Look for an endless loop or a wait, or raise"
            + " patience (--patience) if it is only slow",
        hook.map(name -> "the hook " + name).orElse("a call of the variants' code"),
        looks * LOOK_MILLIS / 1000.0,
        line.map(at -> ", and is at " + at).orElse(""));
  }
}
