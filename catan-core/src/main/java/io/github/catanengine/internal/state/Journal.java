package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import io.github.catanengine.events.Event;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of the action in progress: all of them, or only those that some variant reacts to. */
public final class Journal {
  private static final int MOST_EVENTS = 100_000;

  // Storing into an array of an interface type would cost a subtype search for each event.
  private Object[] events = new Object[8];
  private int size;
  private int told;

  Journal() {}

  void add(Event event) {
    if (size == events.length) {
      checkState(size < MOST_EVENTS, "the variants' reactions never end; the last was: %s", event);
      events = Arrays.copyOf(events, 2 * size);
    }
    events[size++] = event;
  }

  /** Returns the events of an action that is over. */
  public List<Event> events() {
    return Collections.unmodifiableList(
        Lists.transform(Arrays.asList(events).subList(0, size), Event.class::cast));
  }

  /** Returns the next event that the variants have not been told of, or null. */
  @Nullable Event next() {
    return told < size ? (Event) events[told++] : null;
  }

  void clear() {
    size = 0;
    told = 0;
  }
}
