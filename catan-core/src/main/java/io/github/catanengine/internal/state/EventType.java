package io.github.catanengine.internal.state;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Hook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * The one declaration of an event: how it is spelled, folded into a state and redacted.
 *
 * @param topic a bit by which the operations ask, in one test, whether anybody listens. Types may
 *     share one, which costs an event that nobody needed and nothing more
 */
public record EventType<E extends Event>(
    String variant,
    Class<E> type,
    Supplier<Codec<E>> spelling,
    BiConsumer<State, E> folding,
    Hook.Redactor<E> redactor,
    long topic)
    implements Declaration<E> {

  /** The topics of a state that keeps every event. */
  static final long ALL = -1L;

  /** Returns the type of a variant's event, which folds into the variants' states alone. */
  public static <E extends Event> EventType<E> added(
      String variant,
      Codec<E> codec,
      BiFunction<Object[], E, Object[]> fold,
      Hook.Redactor<E> redactor,
      boolean isReactedTo) {
    BiConsumer<State, E> folding = (s, e) -> s.variantStates = fold.apply(s.variantStates, e);
    return new EventType<>(
        variant, codec.type(), () -> codec, folding, redactor, isReactedTo ? ALL : 0);
  }

  /** Returns the type of an event that the game must have. */
  public static EventType<?> of(Ruleset rules, Event event) {
    if (rules.hooks.events.find(event) instanceof EventType<?> type) {
      return type;
    }
    throw new IllegalArgumentException(
        "no variant in this game declares the event " + event.getClass().getName());
  }

  @Override
  public Codec<E> codec() {
    return spelling.get();
  }

  /**
   * Applies an event as the operation that it records, consulting no rule and no dice.
   *
   * @throws IllegalArgumentException if it cannot follow from the state
   */
  public void fold(State s, Event event) {
    folding.accept(s, type.cast(event));
  }

  /** Returns an event as a player sees it, or as an onlooker does if there is none. */
  public Event redact(Event event, Optional<Player> viewer) {
    return redactor.redact(type.cast(event), viewer);
  }

  /** Collects the base game's events that one class of operations declares. */
  static final class Family {
    private static final AtomicInteger TOPICS = new AtomicInteger();

    final List<EventType<?>> members = new ArrayList<>();

    /** Declares an event that everybody sees in full. */
    <E extends Event> EventType<E> add(Class<E> type, BiConsumer<State, E> fold) {
      return add(type, () -> Codec.of(type), fold, (event, viewer) -> event);
    }

    /** Declares an event that tells something and changes nothing. */
    <E extends Event> EventType<E> remark(Class<E> type) {
      return add(type, (s, event) -> {});
    }

    <E extends Event> EventType<E> add(
        Class<E> type,
        Supplier<Codec<E>> codec,
        BiConsumer<State, E> fold,
        Hook.Redactor<E> redactor) {
      long topic = 1L << (TOPICS.getAndIncrement() % Long.SIZE);
      EventType<E> declared = new EventType<>(BASE_GAME, type, codec, fold, redactor, topic);
      members.add(declared);
      return declared;
    }
  }
}
