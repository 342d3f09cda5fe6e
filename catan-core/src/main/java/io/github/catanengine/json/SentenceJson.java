package io.github.catanengine.json;

import static io.github.catanengine.json.Shape.FLAG;
import static io.github.catanengine.json.Shape.NUMBER;
import static io.github.catanengine.json.Shape.TEXT;
import static io.github.catanengine.json.Shape.object;
import static io.github.catanengine.json.ValueSchema.CARDS;
import static io.github.catanengine.json.ValueSchema.OUTCOME;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Parameter;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Sentences and wordings. An argument states its type, so that a client can render it with no
 * phrasebook at hand.
 *
 * @param spelling gives the spelling of a place that is to be written
 */
record SentenceJson(UnaryOperator<Place> spelling) {
  static final Shape SENTENCE = Shape.named("Sentence");
  private static final Shape ARGUMENT = Shape.named("Argument");
  static final Shape ARGUMENTS = ARGUMENT.byName();
  private static final String LIST = "list";

  Map<String, Object> write(Sentence sentence) {
    Map<String, Object> arguments = new LinkedHashMap<>();
    for (Parameter parameter : sentence.wording().parameters()) {
      Object value = requireNonNull(sentence.arguments().get(parameter.name()));
      arguments.put(parameter.name(), argument(parameter.type(), value));
    }
    return ImmutableMap.of(
        "message", sentence.toString(), "key", sentence.key(), "arguments", arguments);
  }

  private Object argument(Parameter.Type type, Object value) {
    if (value instanceof List<?> items) {
      return typed(LIST, Lists.transform(items, item -> argument(type, item)));
    } else if (value instanceof Place place) {
      return typed(Spellings.site(place.getClass()), spelling.apply(place).toString());
    }
    return typed(
        Words.of(type),
        switch (type) {
          case NUMBER, FLAG -> value;
          case SENTENCE -> write((Sentence) value);
          case CARDS -> Spellings.writeCards((Cards) value);
          case OUTCOME -> Spellings.writeOutcome((Outcome) value);
          default -> value instanceof Enum<?> constant ? Words.of(constant) : value.toString();
        });
  }

  private static Object typed(String type, Object value) {
    return ImmutableMap.of("type", type, "value", value);
  }

  static Object write(Wording wording) {
    List<Object> parameters = new ArrayList<>();
    for (Parameter parameter : wording.parameters()) {
      parameters.add(
          ImmutableMap.of(
              "name",
              parameter.name(),
              "type",
              Words.of(parameter.type()),
              LIST,
              parameter.isList()));
    }
    return ImmutableMap.of(
        "key", wording.key(), "english", wording.english(), "parameters", parameters);
  }

  static Shape.Members phrasebookSchema() {
    Shape parameter =
        object()
            .has("name", TEXT)
            .has("type", ValueSchema.choice(Parameter.Type.class))
            .has(LIST, FLAG)
            .only();
    Shape wording =
        object().has("key", TEXT).has("english", TEXT).has("parameters", parameter.list()).only();
    return object().has("wordings", wording.list());
  }

  static void define(Map<String, Shape> out) {
    List<Shape> arguments = new ArrayList<>(List.of(typedShape(LIST, ARGUMENT.list())));
    for (Parameter.Type type : Parameter.Type.values()) {
      if (type != Parameter.Type.PLACE) {
        arguments.add(typedShape(Words.of(type), shapeOf(type)));
      }
    }
    out.put(
        "Sentence",
        object().has("message", TEXT).has("key", TEXT).has("arguments", ARGUMENTS).only());
    out.put("Argument", Shape.anyOf(arguments));
  }

  private static Shape typedShape(String type, Shape value) {
    return object().has("type", Shape.exactly(type)).has("value", value).only();
  }

  /** A refusal may be about a place or a kind that the game lacks, so any name will do. */
  private static Shape shapeOf(Parameter.Type type) {
    return switch (type) {
      case NUMBER -> NUMBER;
      case FLAG -> FLAG;
      case SENTENCE -> SENTENCE;
      case CARDS -> CARDS;
      case OUTCOME -> OUTCOME;
      default -> TEXT;
    };
  }
}
