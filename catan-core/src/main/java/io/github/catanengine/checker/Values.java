package io.github.catanengine.checker;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks that what a variant makes are immutable values, by taking them apart with its codecs. */
final class Values {
  private final Hooks hooks;
  private final Object[] copies;
  private Object[] watched = {};

  Values(Hooks hooks) {
    this.hooks = hooks;
    this.copies = new Object[hooks.states.length];
  }

  /** Remembers what the variants' states hold now. */
  void watch(Object[] states) {
    for (int slot = 0; slot < states.length; slot++) {
      if (watched.length == 0 || !isSameObject(states[slot], watched[slot])) {
        copies[slot] = checkValue(hooks.states[slot].key().form(), states[slot]);
      }
    }
    watched = states;
  }

  /** Checks that the watched states still hold what they did. */
  void checkUnchanged() {
    for (int slot = 0; slot < watched.length; slot++) {
      AddedState<?> state = hooks.states[slot];
      if (!watched[slot].equals(copies[slot])) {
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

  /** Checks that an action, event or state equals a copy made of its fields, and returns that. */
  @CanIgnoreReturnValue
  static Object checkValue(Form<?> form, Object value) {
    Object copy = copy(form, value);
    if (!copy.equals(value) || copy.hashCode() != value.hashCode()) {
      throw new Violation(
          Law.IMMUTABILITY,
          "%s differs from its copy %s: it needs equals and hashCode, and its codec every field",
          value,
          copy);
    }
    return copy;
  }

  private static Object copy(Form<?> form, Object value) {
    return switch (form.kind()) {
      case OPTIONAL -> ((Optional<?>) value).map(part -> copy(element(form), part));
      case LIST ->
          ImmutableList.copyOf(Lists.transform((List<?>) value, part -> copy(element(form), part)));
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

  /** Returns whether one of a value's fields holds a part, however deep. */
  static <T> boolean names(Codec<T> codec, Object value, Object sought) {
    return codec.fields().stream()
        .anyMatch(field -> holds(field.form(), field.get(codec.type().cast(value)), sought));
  }

  private static boolean holds(Form<?> form, Object value, Object sought) {
    return switch (form.kind()) {
      case OPTIONAL ->
          ((Optional<?>) value).filter(part -> holds(element(form), part, sought)).isPresent();
      case LIST -> ((List<?>) value).stream().anyMatch(part -> holds(element(form), part, sought));
      case COMPOUND -> names(form.codec().orElseThrow(), value, sought);
      default -> value.equals(sought);
    };
  }

  private static Form<?> element(Form<?> form) {
    return form.element().orElseThrow();
  }
}
