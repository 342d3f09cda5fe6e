package io.github.catanengine.json;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A value that is spelled as an object, with a key for each part. */
record Compound<T>(Class<T> type, List<Part<T, ?>> parts, Function<List<Object>, T> constructor) {
  /** One key, with the value to read where it is missing if it may be. */
  record Part<T, V>(String key, Spelling<V> spelling, Function<T, V> getter, Optional<?> fallback) {
    static <T, V> Part<T, V> of(Field<T, V> field) {
      Optional<?> fallback = field.fallback();
      if (fallback.isEmpty() && field.form().kind() == Form.Kind.OPTIONAL) {
        fallback = Optional.of(Optional.empty());
      }
      return new Part<>(field.name(), Spelling.of(field.form()), field::get, fallback);
    }

    Object write(Ruleset rules, T whole) {
      return spelling.write(rules, getter.apply(whole));
    }

    Object read(Ruleset rules, Node whole) {
      whole.allow(key);
      return fallback.isPresent() && !whole.has(key)
          ? fallback.get()
          : spelling.read(rules, whole.get(key));
    }
  }

  static <T> Compound<T> of(Codec<T> codec) {
    List<Part<T, ?>> parts = new ArrayList<>();
    codec.fields().forEach(field -> parts.add(Part.of(field)));
    return new Compound<>(codec.type(), parts, codec::create);
  }

  Map<String, Object> write(Ruleset rules, Object value) {
    Map<String, Object> out = new LinkedHashMap<>();
    parts.forEach(part -> out.put(part.key(), part.write(rules, type.cast(value))));
    return out;
  }

  T read(Ruleset rules, Node node) {
    List<Object> values = new ArrayList<>();
    parts.forEach(part -> values.add(part.read(rules, node)));
    node.refuseOtherKeys();
    return node.judge(() -> requireNonNull(constructor.apply(values)));
  }

  Spelling<T> spelling() {
    return new Spelling<>(this::write, this::read);
  }
}
