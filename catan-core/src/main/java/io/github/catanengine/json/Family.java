package io.github.catanengine.json;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.ActionCodecs;
import io.github.catanengine.internal.ruleset.AddedAction;
import io.github.catanengine.internal.ruleset.AddedEvent;
import io.github.catanengine.internal.ruleset.Ruleset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The actions or the events of one game, told apart by their {@code type}. */
record Family<T>(String what, Ruleset rules, List<Compound<? extends T>> members) {
  private static final ImmutableList<Compound<? extends Action>> BASE_ACTIONS = baseActions();

  private static ImmutableList<Compound<? extends Action>> baseActions() {
    ImmutableList.Builder<Compound<? extends Action>> all = ImmutableList.builder();
    ActionCodecs.BASE.forEach(codec -> all.add(Compound.of("", codec)));
    return all.build();
  }

  /** An action's type is its verb, as in records. */
  static Family<Action> actions(Ruleset rules) {
    List<Compound<? extends Action>> all = new ArrayList<>(BASE_ACTIONS);
    for (AddedAction<?> added : rules.hooks.actions) {
      all.add(Compound.of("", added.codec()));
    }
    return new Family<>("action", rules, all);
  }

  /** A variant's event is {@code variant/name}, so that no later base event can clash with it. */
  static Family<Event> events(Ruleset rules) {
    List<Compound<? extends Event>> all = new ArrayList<>(BaseEvents.ALL);
    for (AddedEvent<?> added : rules.hooks.events) {
      all.add(Compound.of(added.variant() + "/", added.codec()));
    }
    return new Family<>("event", rules, all);
  }

  Object write(T value) {
    for (Compound<? extends T> member : members) {
      if (member.type() == value.getClass()) {
        Map<String, Object> out = new LinkedHashMap<>();
        out.put("type", member.name());
        out.putAll(member.write(rules, value));
        return out;
      }
    }
    throw new IllegalArgumentException("this game has no such type of " + what + ": " + value);
  }

  T read(Node node) {
    return node.get("type").oneOf(what, members, Compound::name).read(rules, node);
  }
}
