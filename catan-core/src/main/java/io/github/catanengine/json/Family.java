package io.github.catanengine.json;

import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Declarations;
import io.github.catanengine.internal.ruleset.Ruleset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The actions or the events of one game, told apart by their {@code type}.
 *
 * @param prefix what comes before a member's name in its {@code type}
 */
record Family<T>(
    String what,
    Ruleset rules,
    Declarations<? extends Declaration<? extends T>> members,
    Function<Declaration<?>, String> prefix) {

  /** An action's type is its verb, as in records. */
  static Family<Action> actions(Ruleset rules) {
    return new Family<>("action", rules, rules.catalogue.declarations(), verb -> "");
  }

  /** A variant's event is {@code variant/name}, so that no later base event can clash with it. */
  static Family<Event> events(Ruleset rules) {
    return new Family<>(
        "event", rules, rules.hooks.events, type -> type.isAdded() ? type.variant() + "/" : "");
  }

  String typeOf(Declaration<?> member) {
    return prefix.apply(member) + member.codec().name();
  }

  Object write(T value) {
    Declaration<?> member = members.find(value);
    if (member == null) {
      throw new IllegalArgumentException("this game has no such type of " + what + ": " + value);
    }
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("type", typeOf(member));
    out.putAll(Compound.of(member.codec()).write(rules, value));
    return out;
  }

  T read(Node node) {
    Declaration<? extends T> member = node.get("type").oneOf(what, members.all(), this::typeOf);
    return Compound.of(member.codec()).read(rules, node);
  }
}
