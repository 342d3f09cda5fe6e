package io.github.catanengine.checker;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The signs of life of one thread. Only that thread writes them, and a watchdog reads them. */
final class Pulse {
  private static final ThreadLocal<Pulse> CURRENT = ThreadLocal.withInitial(Pulse::new);

  final Thread thread = Thread.currentThread();
  private final AtomicLong steps = new AtomicLong();
  private final AtomicLong calls = new AtomicLong();
  private final AtomicReference<@Nullable String> hook = new AtomicReference<>();
  private volatile Supplier<Optional<Script>> game = Optional::empty;

  private Pulse() {}

  static Pulse current() {
    return CURRENT.get();
  }

  /** Lets go of the thread's pulse, and of the game that it holds. */
  static void forget() {
    CURRENT.remove();
  }

  /** Says which game the thread plays from now on. */
  void follow(Supplier<Script> script) {
    game = () -> Optional.of(script.get());
    beat();
  }

  /** Says that the game has come further. */
  void beat() {
    steps.lazySet(steps.get() + 1);
  }

  /** Runs a hook under its name. */
  <T extends @Nullable Object> T in(String name, Supplier<T> call) {
    String outer = hook.get();
    if (outer == null) {
      calls.lazySet(calls.get() + 1);
    }
    hook.lazySet(name);
    try {
      return call.get();
    } finally {
      hook.lazySet(outer);
    }
  }

  long steps() {
    return steps.get();
  }

  long calls() {
    return calls.get();
  }

  /** Returns the hook that is running, if it runs under a name. */
  Optional<String> hook() {
    return Optional.ofNullable(hook.get());
  }

  /** Returns the game so far. Ask only while the thread is stuck. */
  Optional<Script> script() {
    return game.get();
  }
}
