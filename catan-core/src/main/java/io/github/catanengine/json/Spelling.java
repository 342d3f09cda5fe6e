package io.github.catanengine.json;

import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.spi.Form;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** How one sort of value is written to a tree and read from one, in a given game. */
record Spelling<T>(BiFunction<Ruleset, T, Object> writer, BiFunction<Ruleset, Node, T> reader) {
  Object write(Ruleset rules, T value) {
    return writer.apply(rules, value);
  }

  T read(Ruleset rules, Node node) {
    return reader.apply(rules, node);
  }

  /** Returns the spelling of this, or null for nothing. */
  Spelling<Optional<T>> optional() {
    return new Spelling<>(
        (rules, value) -> value.map(present -> write(rules, present)),
        (rules, node) -> node.isNull() ? Optional.empty() : Optional.of(read(rules, node)));
  }

  Spelling<List<T>> list() {
    return new Spelling<>(
        (rules, values) -> values.stream().map(value -> write(rules, value)).toList(),
        (rules, node) -> node.list(item -> read(rules, item)));
  }

  /** Returns the spelling of a form that a variant or a base action declares. */
  @SuppressWarnings("unchecked") // A form's kind fixes its type.
  static <T> Spelling<T> of(Form<T> form) {
    Spelling<?> spelling =
        switch (form.kind()) {
          case NUMBER -> Spellings.NUMBER;
          case FLAG, SWITCH -> Spellings.FLAG;
          case WORD -> Spellings.WORD;
          case CHOICE -> choice(form.words());
          case PLAYER -> Spellings.OWNER;
          case HEX -> Spellings.HEX;
          case CORNER -> Spellings.CORNER;
          case SIDE -> Spellings.SIDE;
          case RESOURCE -> Spellings.RESOURCE;
          case CARDS -> Spellings.CARDS;
          case DEVELOPMENT_CARD -> Spellings.DEVELOPMENT_CARD;
          case PIECE -> Spellings.PIECE;
          case OUTCOME -> Spellings.OUTCOME;
          case OPTIONAL -> of(form.element().orElseThrow()).optional();
          case LIST -> of(form.element().orElseThrow()).list();
          case COMPOUND -> Compound.of(form.codec().orElseThrow()).spelling();
          case COUNT -> Spellings.COUNT;
          case PLACE -> Spellings.PLACE;
          case TERRAIN -> Spellings.TERRAIN;
          case HARBOR -> Spellings.HARBOR;
          case AWARD -> Spellings.AWARD;
          case PHASE -> Spellings.PHASE;
          case STEP -> Spellings.STEP;
          case COUNTER -> Spellings.COUNTER;
          case MARKER -> Spellings.MARKER;
          case PILE -> Spellings.PILE;
          case TURN -> Spellings.TURN;
          case PLACED_PIECE -> Spellings.PLACED_PIECE;
          case OFFER -> Spellings.OFFER;
        };
    return (Spelling<T>) spelling;
  }

  private static <T> Spelling<T> choice(Map<String, T> words) {
    return new Spelling<>(
        (rules, value) -> Words.of((Enum<?>) value),
        (rules, node) -> node.oneOf("choice", words.entrySet(), Map.Entry::getKey).getValue());
  }
}
