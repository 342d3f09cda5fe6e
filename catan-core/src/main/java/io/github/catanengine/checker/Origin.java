package io.github.catanengine.checker;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds a variant's own code on a stack. */
final class Origin {
  private static final Pattern LIBRARY =
      Pattern.compile(
          "(java|jdk|sun|com\\.sun|com\\.google|com\\.fasterxml)\\..*"
              + "|io\\.github\\.catanengine\\.(?!variants\\.|examples\\.).*");

  private static final String SHIPPED = "io.github.catanengine.variants.";

  private Origin() {}

  /** Returns the file and line at which it was running under a law, if it was. */
  static Optional<String> of(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .takeWhile(frame -> !frame.getClassName().equals(Violation.class.getName()))
        .filter(frame -> !LIBRARY.matcher(frame.getClassName()).matches())
        .findFirst()
        .map(Origin::line);
  }

  /** Returns whether a frame is of a user's code, rather than of either library or the JDK. */
  static boolean isUsers(StackTraceElement frame) {
    String name = frame.getClassName();
    return !LIBRARY.matcher(name).matches() && !name.startsWith(SHIPPED);
  }

  static String line(StackTraceElement frame) {
    return frame.getFileName() + ":" + frame.getLineNumber();
  }
}
