package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of the action in progress: all of them, or only those that some variant reacts to. */
public final class Journal {
  private static final int MOST_EVENTS = 100_000;

  private final @Nullable Hooks filter;
  private Event[] events = new Event[8];
  private int size;
  private int heard;

  private Journal(@Nullable Hooks filter) {
    this.filter = filter;
  }

  public static Journal ofAll() {
    return new Journal(null);
  }

  /** Returns a journal for the variants' reactions alone, or null if they have none. */
  public static @Nullable Journal forReactions(Ruleset rules) {
    return rules.hooks.reactions.length == 0 ? null : new Journal(rules.hooks);
  }

  boolean wants(Class<? extends Event> type) {
    return filter == null || filter.reactTo(type);
  }

  void add(Event event) {
    if (size == events.length) {
      checkState(size < MOST_EVENTS, "the variants' reactions never end; the last was: %s", event);
      events = Arrays.copyOf(events, 2 * size);
    }
    events[size++] = event;
  }

  /** Returns the events of an action that is over. */
  public List<Event> events() {
    return Collections.unmodifiableList(Arrays.asList(events).subList(0, size));
  }

  /**
   * Returns whether there is an event that a variant has yet to react to. Others are passed over,
   * so that the rules run the same course whether or not all events are kept.
   */
  public boolean hasNews(Hooks hooks) {
    while (filter == null && heard < size && !hooks.reactTo(events[heard].getClass())) {
      heard++;
    }
    return heard < size;
  }

  public Event takeNews() {
    return events[heard++];
  }

  public void clear() {
    size = 0;
    heard = 0;
  }
}
