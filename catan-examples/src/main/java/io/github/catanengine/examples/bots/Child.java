package io.github.catanengine.examples.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.io.Resources;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.catanengine.bots.ForfeitException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * A running command that answers lines with lines. Its pipes are served by other threads, so that
 * whoever waits for it can be interrupted.
 */
final class Child {
  private static final int LONGEST_LINE = 65_536;
  private static final int LONGEST_QUOTE = 500;
  private static final Duration TIME_TO_EXIT = Duration.ofSeconds(2);
  private static final ExecutorService PIPES =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("bot-pipe-%d").build());

  private final Process process;
  private final BufferedReader output;
  private final Future<?> errors;

  /** The keeper kills the process group, but some of these may have left that. */
  private final List<ProcessHandle> family = new ArrayList<>();

  private volatile String lastError = "";

  /** Starts a command, and hands each line of its standard error to a log. */
  Child(String command, Consumer<String> log) throws IOException {
    String keeper = Resources.toString(Resources.getResource(Child.class, "keeper.bash"), UTF_8);
    process = new ProcessBuilder("bash", "-c", keeper, "catan-bot", command).start();
    output = process.inputReader(UTF_8);
    errors = PIPES.submit(() -> copyErrors(log));
  }

  /**
   * Sends some text, and returns the next line of output.
   *
   * @throws ForfeitException if there is no such line
   */
  String ask(String text) throws InterruptedException {
    Future<Optional<String>> reply =
        PIPES.submit(
            () -> {
              send(text);
              return readLine(output);
            });
    try {
      Optional<String> line = reply.get();
      if (line.isEmpty()) {
        throw new ForfeitException(howItEnded());
      } else if (line.get().length() == LONGEST_LINE) {
        throw new ForfeitException("wrote " + LONGEST_LINE + " characters without a line break");
      }
      return line.get();
    } catch (ExecutionException e) {
      throw new ForfeitException("could not be read: " + e.getCause());
    }
  }

  /** Sends a last text and the end of the input. The command has a moment to exit by itself. */
  void finish(String text) throws InterruptedException {
    process.descendants().forEach(family::add);
    PIPES.execute(
        () -> {
          send(text);
          closeInput();
        });
    process.waitFor(TIME_TO_EXIT.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Ends the command and all that it started. */
  void kill() throws InterruptedException {
    process.descendants().forEach(family::add);
    process.toHandle().destroy();
    try {
      process.waitFor(TIME_TO_EXIT.toMillis(), TimeUnit.MILLISECONDS);
    } finally {
      family.forEach(ProcessHandle::destroyForcibly);
    }
    awaitErrors();
  }

  private String howItEnded() throws InterruptedException {
    if (!process.waitFor(TIME_TO_EXIT.toMillis(), TimeUnit.MILLISECONDS)) {
      return "closed its standard output";
    }
    awaitErrors();
    return "exited with status "
        + process.exitValue()
        + (lastError.isEmpty()
            ? ""
            : ", after saying: " + Ascii.truncate(lastError, LONGEST_QUOTE, "..."));
  }

  private void awaitErrors() throws InterruptedException {
    try {
      errors.get(TIME_TO_EXIT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException e) {
      // Its last words are lost, which changes nothing else.
    }
  }

  private void send(String text) {
    try {
      process.getOutputStream().write(text.getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException brokenPipe) {
      // What the command wrote, or how it ended, says more.
    }
  }

  private void closeInput() {
    try {
      process.getOutputStream().close();
    } catch (IOException brokenPipe) {
      // It has stopped reading by itself.
    }
  }

  private void copyErrors(Consumer<String> log) {
    try (Reader in = process.errorReader(UTF_8)) {
      for (Optional<String> line = readLine(in); line.isPresent(); line = readLine(in)) {
        lastError = line.get().isBlank() ? lastError : line.get();
        log.accept(line.get());
      }
    } catch (IOException closed) {
      // The command has ended.
    }
  }

  /** Reads a line, or as much of it as a line may be long, so that a flood fills no memory. */
  private static Optional<String> readLine(Reader in) throws IOException {
    StringBuilder line = new StringBuilder();
    while (line.length() < LONGEST_LINE) {
      int c = in.read();
      if (c == -1 && line.isEmpty()) {
        return Optional.empty();
      } else if (c == -1 || c == '\n') {
        break;
      }
      line.append((char) c);
    }
    return Optional.of(line.toString());
  }
}
