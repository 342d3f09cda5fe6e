package io.github.catanengine.internal.rules;

import static java.util.stream.Collectors.joining;

import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Field;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Puts into words an action or an event whose class does not. */
final class Narration {
  private Narration() {}

  /** Returns "red claim ore" for an action, and "red token earned: count 2" for an event. */
  static <T> String of(@Nullable Declaration<T> declared, Object value) {
    String own = value.toString();
    if (declared == null || !isGenerated(own, declared.type(), value)) {
      return own;
    }
    boolean action = value instanceof Action;
    StringJoiner head = new StringJoiner(" ");
    StringJoiner rest =
        new StringJoiner(action ? " " : ", ", action ? " " : ": ", "").setEmptyValue("");
    for (Field<T, ?> field : declared.codec().fields()) {
      Object part = field.get(declared.type().cast(value));
      if (part instanceof Player && head.length() == 0) {
        head.add(part.toString());
      } else if (!part.equals(Optional.empty())) {
        String label = action ? field.keyword().orElse("") : field.name();
        rest.add((label.isEmpty() ? "" : label + " ") + words(part));
      }
    }
    String name = declared.codec().name();
    return head.add(action ? name : name.replace('-', ' ')) + rest.toString();
  }

  /** Records, Immutables and Object itself all begin with the name of the class. */
  private static boolean isGenerated(String text, Class<?> declared, Object value) {
    return text.startsWith(declared.getSimpleName() + "[")
        || text.startsWith(declared.getSimpleName() + "{")
        || text.startsWith(value.getClass().getName() + "@");
  }

  private static String words(Object part) {
    if (part instanceof Optional<?> optional) {
      return optional.map(Narration::words).orElse("none");
    } else if (part instanceof List<?> items) {
      return items.isEmpty() ? "none" : items.stream().map(Narration::words).collect(joining(" "));
    }
    return part instanceof Enum<?> constant ? Words.of(constant) : part.toString();
  }
}
