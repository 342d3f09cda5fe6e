package io.github.catanengine.record;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Finds the header line for a fault that shows only when all lines are put together: the latest one
 * whose subject the fault's message names.
 */
final class Blame {
  private final Map<String, Integer> lines = new LinkedHashMap<>();

  void note(String subject, int line) {
    lines.put(subject, line);
  }

  /** Takes a step, and blames a line for its failure: the usual one, if the message names none. */
  <T> T attempt(int usual, Supplier<T> step) {
    try {
      return step.get();
    } catch (RuntimeException e) {
      String message = String.valueOf(e.getMessage());
      int line =
          lines.entrySet().stream()
              .filter(subject -> message.contains(subject.getKey()))
              .mapToInt(Map.Entry::getValue)
              .max()
              .orElse(usual);
      throw RecordException.at(line, e);
    }
  }
}
