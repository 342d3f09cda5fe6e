package io.github.catanengine.checker;

import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks that what a variant makes are immutable values, by taking them apart with its codecs. */
final class Values {
  private final Hooks hooks;
  private final long[] prints;
  private Object[] watched = {};

  Values(Hooks hooks) {
    this.hooks = hooks;
    this.prints = new long[hooks.states.length];
  }

  /** Remembers what the variants' states hold now. */
  void watch(Object[] states) {
    for (int slot = 0; slot < states.length; slot++) {
      if (watched.length == 0 || !isSameObject(states[slot], watched[slot])) {
        Form<?> form = hooks.states[slot].key().form();
        checkValue(form, states[slot]);
        prints[slot] = print(form, states[slot]);
      }
    }
    watched = states;
  }

  /** Checks that the watched states still hold what they did. */
  void checkUnchanged() {
    for (int slot = 0; slot < watched.length; slot++) {
      AddedState<?> state = hooks.states[slot];
      if (print(state.key().form(), watched[slot]) != prints[slot]) {
        throw new Violation(
            Law.IMMUTABILITY,
            "the state '%s' of %s was changed in place, so an earlier game state changed too",
            state.key(),
            state.variant());
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // An equal copy is another object to watch.
  private static boolean isSameObject(Object one, Object other) {
    return one == other;
  }

  /** Checks that an action, event or state equals a copy made of its fields. */
  static void checkValue(Form<?> form, Object value) {
    Object copy = copy(form, value);
    if (!copy.equals(value) || copy.hashCode() != value.hashCode()) {
      throw new Violation(
          Law.IMMUTABILITY,
          "%s differs from its copy %s: it needs equals and hashCode, and its codec every field",
          value,
          copy);
    }
  }

  private static Object copy(Form<?> form, Object value) {
    return switch (form.kind()) {
      case OPTIONAL -> ((Optional<?>) value).map(part -> copy(element(form), part));
      case LIST -> ((List<?>) value).stream().map(part -> copy(element(form), part)).toList();
      case COMPOUND -> copyFields(form.codec().orElseThrow(), value);
      default -> value;
    };
  }

  private static <T> T copyFields(Codec<T> codec, Object value) {
    List<Object> parts = new ArrayList<>(codec.fields().size());
    for (Field<T, ?> field : codec.fields()) {
      parts.add(copy(field.form(), field.get(codec.type().cast(value))));
    }
    return codec.create(parts);
  }

  /** Hashes the fields, and not the object, whose own hash may not see a change. */
  private static long print(Form<?> form, Object value) {
    return switch (form.kind()) {
      case OPTIONAL -> {
        Optional<?> part = (Optional<?>) value;
        yield part.isPresent() ? SeededRandom.derive(1, print(element(form), part.get())) : 0;
      }
      case LIST -> {
        Form<?> element = element(form);
        long print = 1;
        for (Object part : (List<?>) value) {
          print = SeededRandom.mix(print + 1) + print(element, part);
        }
        yield print;
      }
      case COMPOUND -> printFields(form.codec().orElseThrow(), value);
      default -> value.hashCode();
    };
  }

  private static <T> long printFields(Codec<T> codec, Object value) {
    long print = 1;
    for (Field<T, ?> field : codec.fields()) {
      print =
          SeededRandom.mix(print + 1) + print(field.form(), field.get(codec.type().cast(value)));
    }
    return print;
  }

  /** Returns whether one of a value's fields holds a player, however deep. */
  static <T> boolean names(Codec<T> codec, Object value, Player player) {
    return codec.fields().stream()
        .anyMatch(field -> holds(field.form(), field.get(codec.type().cast(value)), player));
  }

  private static boolean holds(Form<?> form, Object value, Player player) {
    return switch (form.kind()) {
      case OPTIONAL ->
          ((Optional<?>) value).filter(part -> holds(element(form), part, player)).isPresent();
      case LIST -> ((List<?>) value).stream().anyMatch(part -> holds(element(form), part, player));
      case COMPOUND -> names(form.codec().orElseThrow(), value, player);
      default -> value.equals(player);
    };
  }

  private static Form<?> element(Form<?> form) {
    return form.element().orElseThrow();
  }
}
