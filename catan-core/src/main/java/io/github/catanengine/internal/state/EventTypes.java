package io.github.catanengine.internal.state;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.events.Event;
import java.util.stream.Stream;

/** The base game's events. Each is declared beside the operation that it records. */
public final class EventTypes {
  public static final ImmutableList<EventType<?>> BASE =
      Stream.of(
              TurnChanges.EVENTS,
              StepChanges.EVENTS,
              CardChanges.EVENTS,
              DevelopmentChanges.EVENTS,
              PieceChanges.EVENTS,
              BoardChanges.EVENTS,
              OfferChanges.EVENTS,
              VariantChanges.EVENTS,
              SeatChanges.EVENTS)
          .<EventType<?>>flatMap(family -> family.members.stream())
          .collect(toImmutableList());

  private EventTypes() {}

  /** Returns the topics of the base game's events that are of a type. */
  public static long topicsOf(Class<? extends Event> type) {
    long topics = 0;
    for (EventType<?> declared : BASE) {
      topics |= type.isAssignableFrom(declared.type()) ? declared.topic() : 0;
    }
    return topics;
  }
}
