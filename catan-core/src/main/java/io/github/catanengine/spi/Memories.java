package io.github.catanengine.spi;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ForwardingMap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.github.catanengine.model.Player;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * What each viewer knows of a deck, the onlooker first. Search never asks, so what they see is only
 * noted down, and worked out when somebody does.
 */
final class Memories<T> extends ForwardingMap<Optional<Player>, Whereabouts<T>> {
  /** What a viewer knows after something has happened, given what they knew. */
  interface Lesson<T> extends BiFunction<Optional<Player>, Whereabouts<T>, Whereabouts<T>> {}

  private sealed interface Stage<T> {}

  private record Known<T>(Map<Optional<Player>, Whereabouts<T>> all) implements Stage<T> {}

  private record Due<T>(Memories<T> before, Lesson<T> lesson) implements Stage<T> {}

  private final int size;
  private volatile Stage<T> stage;

  private Memories(int size, Stage<T> stage) {
    this.size = size;
    this.stage = stage;
  }

  static <T> Memories<T> of(Map<Optional<Player>, Whereabouts<T>> all) {
    return new Memories<>(all.size(), new Known<>(ImmutableMap.copyOf(all)));
  }

  Memories<T> then(Lesson<T> lesson) {
    return new Memories<>(size, new Due<>(this, lesson));
  }

  Whereabouts<T> of(Optional<Player> viewer) {
    return requireNonNull(get(viewer), "the viewer's memory");
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  protected Map<Optional<Player>, Whereabouts<T>> delegate() {
    Deque<Map.Entry<Memories<T>, Lesson<T>>> due = new ArrayDeque<>();
    Memories<T> at = this;
    Stage<T> reached = stage;
    while (reached instanceof Due<T> step) {
      due.push(Map.entry(at, step.lesson()));
      at = step.before();
      reached = at.stage;
    }
    Map<Optional<Player>, Whereabouts<T>> all = ((Known<T>) reached).all();
    for (Map.Entry<Memories<T>, Lesson<T>> step : due) {
      all = ImmutableMap.copyOf(Maps.transformEntries(all, step.getValue()::apply));
      step.getKey().stage = new Known<>(all);
    }
    return all;
  }
}
