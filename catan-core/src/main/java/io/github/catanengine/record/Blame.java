package io.github.catanengine.record;

import io.github.catanengine.InvalidPositionException;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.position.Violation;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.VariantFault;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds the header line for a fault that shows only when all lines are put together: the latest one
 * that describes a subject of the fault.
 */
final class Blame {
  /** The subject of the {@code players} line. */
  record Players() {}

  /** The subject of a line that sets an option. */
  record OptionKey(String key) {}

  /** The subject of a {@code variant} line. */
  record VariantName(String name) {}

  private final Map<Object, Integer> lines = new HashMap<>();

  /** Notes the line for one of the subjects here, or for that of a {@link Violation}. */
  void note(Object subject, int line) {
    lines.put(subject, line);
  }

  /** Takes a step, and blames a line for its failure: the usual one, if no subject has a line. */
  <T> T attempt(int usual, Supplier<T> step) {
    try {
      return step.get();
    } catch (RuntimeException e) {
      throw RecordException.at(
          subjects(e).map(lines::get).filter(Objects::nonNull).max(Integer::compare).orElse(usual),
          e);
    }
  }

  private static Stream<?> subjects(RuntimeException fault) {
    if (fault instanceof InvalidPositionException position) {
      return Internals.violationsOf(position).stream().map(Violation::subject);
    } else if (fault instanceof ConfigException config) {
      return switch (config.subject()) {
        case SEATS, PLAYER_NAME -> Stream.of(new Players());
        case OPTION -> config.word().stream().map(OptionKey::new);
        default -> config.variants().stream().map(VariantName::new);
      };
    }
    return VariantFault.in(fault).stream().map(note -> new VariantName(note.variant()));
  }
}
