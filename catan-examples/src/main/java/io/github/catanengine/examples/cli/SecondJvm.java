package io.github.catanengine.examples.cli;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/**
 * Runs {@code check-variant} again in other JVMs, which hash otherwise, for their {@link
 * Transcript}.
 */
final class SecondJvm {
  /** The hidden option that makes the command write its transcript to a file. */
  static final String TRANSCRIBE = "--transcribe";

  /** HotSpot's other ways to make identity hashes. Any one may give the same order by chance. */
  private static final ImmutableList<Integer> HASH_MODES = ImmutableList.of(0, 3, 4);

  /** The exit status of a JVM that walks {@code Set.of} in the direction of the first one. */
  private static final int SAME_DIRECTION = 3;

  private static final int MOST_STARTS = 20;
  private static final int MOST_MINUTES = 10;

  private SecondJvm() {}

  /** Takes the first JVM's direction, and then the arguments of {@link Catan}. */
  public static void main(String[] args) {
    if (args[0].equals(direction())) {
      System.exit(SAME_DIRECTION);
    }
    Catan.main(Arrays.copyOfRange(args, 1, args.length));
  }

  /** Each JVM draws one as it starts, and no flag sets it. */
  private static String direction() {
    return Set.of("forwards", "backwards").iterator().next();
  }

  /**
   * Returns the first difference that other JVMs show.
   *
   * @param arguments those that follow {@code check-variant}
   * @param jvms how many to ask at most
   * @throws IOException if one gives no transcript
   */
  static Optional<Transcript.Difference> compare(Transcript own, List<String> arguments, int jvms)
      throws IOException {
    Path file = Files.createTempFile("catan-transcript", ".txt");
    try {
      Optional<Transcript.Difference> difference = Optional.empty();
      for (int i = 0; i < Math.min(jvms, HASH_MODES.size()) && difference.isEmpty(); i++) {
        transcribe(HASH_MODES.get(i), arguments, file);
        difference = own.against(Files.readAllLines(file));
      }
      return difference;
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private static void transcribe(int hashMode, List<String> arguments, Path file)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:hashCode=" + hashMode,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                SecondJvm.class.getName(),
                direction(),
                "check-variant",
                TRANSCRIBE + "=" + file));
    command.addAll(arguments);
    int status = SAME_DIRECTION;
    for (int start = 0; start < MOST_STARTS && status == SAME_DIRECTION; start++) {
      status = run(command);
    }
    if (status != 0) {
      throw new IOException("it ended with the status " + status);
    }
  }

  private static int run(List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
        throw new IOException("it took more than " + MOST_MINUTES + " minutes");
      }
      return process.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the check was interrupted");
    } finally {
      process.destroyForcibly();
    }
  }
}
