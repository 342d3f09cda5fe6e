package io.github.catanengine.examples.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error, which shows only if that is a terminal. */
final class Progress implements AutoCloseable {
  private static final int WIDTH = 79;

  private final @Nullable ProgressBar bar;

  Progress(PrintWriter err, String task, long total) {
    boolean onTerminal = new ExecTerminalProvider().isPosixSystemStream(SystemStream.Error);
    bar = onTerminal ? bar(err, task, total) : null;
  }

  /** The bar's own way to draw opens the terminal, which takes Ctrl-C away from the program. */
  private static ProgressBar bar(PrintWriter err, String task, long total) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        .setConsumer(
            new DelegatingProgressBarConsumer(line -> err.append("\r" + line).flush(), WIDTH))
        .clearDisplayOnFinish()
        .build();
  }

  boolean isShown() {
    return bar != null;
  }

  void stepTo(long done) {
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
