package io.github.catanengine.json;

import static io.github.catanengine.json.Shape.TEXT;
import static io.github.catanengine.json.Shape.object;
import static io.github.catanengine.json.ValueSchema.NAME;
import static io.github.catanengine.json.ValueSchema.OUTCOME;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.spi.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The JSON Schema of all that {@link GameJson} writes for some games. Actions, events and variants'
 * states come from their declarations. Every object is closed, so a member that a writer gains and
 * the schema lacks fails validation.
 */
final class Schema {
  private final List<Ruleset> games;
  private final Map<String, Shape> definitions = new LinkedHashMap<>();
  private final List<Shape> documents = new ArrayList<>();

  private Schema(List<Ruleset> games) {
    this.games = games;
  }

  /** Returns the schema with one definition on each line, so that a change to it can be read. */
  static String write(List<Ruleset> games) {
    Schema schema = new Schema(games);
    schema.defineDocuments();
    schema.defineFamily("Action", Family::actions, /* sentByClients= */ true);
    schema.defineFamily("Event", Family::events, /* sentByClients= */ false);
    schema.defineStates();
    TableSchema.define(schema.definitions);
    DrawingSchema.define(schema.definitions);
    SentenceJson.define(schema.definitions);
    ValueSchema.define(games, schema.definitions);
    return """
        {"$schema":"http://json-schema.org/draft-07/schema#","title":"CatanDocument",
        "anyOf":%s,
        "definitions":{
        %s
        }}
        """
        .formatted(
            Syntax.print(Lists.transform(schema.documents, Shape::tree)),
            schema.definitions.entrySet().stream()
                .map(one -> Syntax.print(one.getKey()) + ":" + Syntax.print(one.getValue().tree()))
                .collect(joining(",\n")));
  }

  private void defineDocuments() {
    document("config", TableSchema.config());
    document("snapshot", TableSchema.snapshot());
    document("view", TableSchema.view());
    document("action", object().has("action", Shape.named("GameAction")));
    document(
        "events",
        object()
            .has("events", Shape.named("GameEvent").list())
            .mayHave("sentences", SentenceJson.SENTENCE.list()));
    document("outcome", object().has("outcome", OUTCOME));
    document(
        "refusal",
        object()
            .has("code", NAME)
            .has("message", TEXT)
            .mayHave("key", TEXT)
            .mayHave("arguments", SentenceJson.ARGUMENTS));
    document("phrasebook", SentenceJson.phrasebookSchema());
    document("geometry", GeometryJson.schema());
  }

  private void document(String kind, Shape.Members body) {
    Shape.Members head =
        object().has("format", Shape.exactly(GameJson.FORMAT)).has("kind", Shape.exactly(kind));
    documents.add(define(kind, "Document", head.and(body).only()));
  }

  /** Variants that are never played together may give one type different fields. */
  private void defineFamily(String suffix, Function<Ruleset, Family<?>> of, boolean sentByClients) {
    Multimap<String, Shape> byType = LinkedHashMultimap.create();
    for (Ruleset rules : games) {
      Family<?> family = of.apply(rules);
      for (Declaration<?> member : family.members().all()) {
        String type = family.typeOf(member);
        Shape.Members members = object().has("type", Shape.exactly(type));
        for (Field<?, ?> field : member.codec().fields()) {
          if (sentByClients && Compound.Part.of(field).fallback().isPresent()) {
            members.mayHave(field.name(), ValueSchema.of(field.form()));
          } else {
            members.has(field.name(), ValueSchema.of(field.form()));
          }
        }
        byType.put(type, members.only());
      }
    }
    List<Shape> types = new ArrayList<>();
    byType.asMap().forEach((type, shapes) -> types.add(define(type, suffix, Shape.anyOf(shapes))));
    definitions.put("Game" + suffix, Shape.anyOf(types));
  }

  private void defineStates() {
    Multimap<String, Shape> byName = LinkedHashMultimap.create();
    for (Ruleset rules : games) {
      for (AddedState<?> state : rules.hooks.states) {
        byName.put(TableWriter.name(state), ValueSchema.of(state.key().form()));
      }
    }
    Shape.Members states = object();
    byName.asMap().forEach((name, shapes) -> states.mayHave(name, Shape.anyOf(shapes)));
    definitions.put("VariantState", states.only());
  }

  /** Adds a definition under a name fit for a type, and returns the reference to it. */
  private Shape define(String word, String suffix, Shape shape) {
    String name =
        CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, word.replace('/', '-')) + suffix;
    while (definitions.containsKey(name) || name.equals("Game" + suffix)) {
      name += "_";
    }
    definitions.put(name, shape);
    return Shape.named(name);
  }
}
