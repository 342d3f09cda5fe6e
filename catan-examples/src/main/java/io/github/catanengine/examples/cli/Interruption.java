package io.github.catanengine.examples.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/** While it is open, Ctrl-C asks the command to stop, and the program ends only once it has. */
final class Interruption implements AutoCloseable {
  /** A game may never end, and Ctrl-C must work even then. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;
  private volatile boolean requested;

  /** Starts to listen. The notice is printed as soon as the user interrupts. */
  Interruption(PrintWriter err, String notice) {
    hook = new Thread(() -> holdExit(err, notice), "interruption");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void holdExit(PrintWriter err, String notice) {
    requested = true;
    err.println();
    err.println("catan: " + notice);
    if (!Uninterruptibles.awaitUninterruptibly(closed, PATIENCE)) {
      err.println("catan: gave up waiting after " + PATIENCE.toSeconds() + " seconds");
    }
  }

  boolean isRequested() {
    return requested;
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, and the latch has let it go.
    }
  }
}
