package io.github.catanengine.json;

import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A part of a JSON Schema, as the tree that is printed. */
record Shape(Map<String, Object> tree) {
  static final Shape TEXT = of("type", "string");
  static final Shape FLAG = of("type", "boolean");
  static final Shape REAL = of("type", "number");
  static final Shape NUMBER = of("type", "integer");
  static final Shape COUNT = NUMBER.with("minimum", 0);

  private static Shape of(String keyword, Object value) {
    return new Shape(Map.of(keyword, value));
  }

  static Shape named(String definition) {
    return of("$ref", "#/definitions/" + definition);
  }

  static Shape exactly(Object value) {
    return of("const", value);
  }

  static Shape oneOf(Collection<?> words) {
    return of("enum", words.stream().map(String::valueOf).distinct().toList());
  }

  static Shape matching(String pattern) {
    return TEXT.with("pattern", "^(" + pattern + ")$");
  }

  static Shape anyOf(Collection<Shape> shapes) {
    List<Shape> distinct = shapes.stream().distinct().toList();
    return distinct.size() == 1
        ? distinct.get(0)
        : of("anyOf", distinct.stream().map(Shape::tree).toList());
  }

  static Members object() {
    return new Members();
  }

  Shape or(Shape other) {
    return anyOf(List.of(this, other));
  }

  Shape orNull() {
    return or(of("type", "null"));
  }

  Shape list() {
    return of("type", "array").with("items", tree);
  }

  /** Returns an object with any keys, and values of this shape. */
  Shape byName() {
    return of("type", "object").with("additionalProperties", tree);
  }

  /** Returns an object with some of those keys, and values of this shape. */
  Shape by(Collection<?> keys) {
    Members members = object();
    keys.forEach(key -> members.mayHave(key.toString(), this));
    return members.only();
  }

  Shape with(String keyword, Object value) {
    return new Shape(
        ImmutableMap.<String, Object>builder().putAll(tree).put(keyword, value).buildOrThrow());
  }

  /** The members of an object, as they are gathered. */
  static final class Members {
    private final Map<String, Object> properties = new LinkedHashMap<>();
    private final Set<String> required = new LinkedHashSet<>();

    @CanIgnoreReturnValue
    Members has(String key, Shape shape) {
      required.add(key);
      return mayHave(key, shape);
    }

    @CanIgnoreReturnValue
    Members mayHave(String key, Shape shape) {
      properties.put(key, shape.tree());
      return this;
    }

    @CanIgnoreReturnValue
    Members and(Members others) {
      properties.putAll(others.properties);
      required.addAll(others.required);
      return this;
    }

    /** Returns the object, in which any other key is an error. */
    Shape only() {
      return of("type", "object")
          .with("properties", ImmutableMap.copyOf(properties))
          .with("required", List.copyOf(required))
          .with("additionalProperties", false);
    }
  }
}
