package io.github.catanengine.examples.cli;

import com.google.common.base.Stopwatch;
import io.github.catanengine.checker.CheckProgress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows how far a check has come: a bar on a terminal, and elsewhere a line now and then. */
final class CheckDisplay implements Consumer<CheckProgress>, AutoCloseable {
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);

  private final PrintWriter err;
  private final Stopwatch silence = Stopwatch.createStarted();
  private CheckProgress.@Nullable Stage stage;
  private @Nullable Progress bar;

  CheckDisplay(PrintWriter err) {
    this.err = err;
  }

  @Override
  public synchronized void accept(CheckProgress progress) {
    if (bar == null || progress.stage() != stage) {
      close();
      stage = progress.stage();
      bar = new Progress(err, stage.name().toLowerCase(Locale.ROOT), progress.total());
    }
    bar.stepTo(progress.done());
    if (!bar.isShown() && silence.elapsed().compareTo(BETWEEN_LINES) >= 0) {
      err.println(progress);
      silence.reset().start();
    }
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
