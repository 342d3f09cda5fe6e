package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Place;
import io.github.catanengine.events.CounterChanged;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.MarkerPlaced;
import io.github.catanengine.events.MarkerRemoved;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Player;
import java.util.Optional;

/** The operations on what variants keep: their counters, markers and states. */
public final class VariantChanges {
  private static final int MOST = 1_000_000;

  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<CounterChanged> COUNTED =
      EVENTS.add(
          CounterChanged.class,
          (s, e) ->
              setCounter(
                  s,
                  s.rules.hooks.shelf.counter(e.counter(), e.player().isEmpty()),
                  e.player().map(s.rules::seatOf).orElse(Shelf.TABLE),
                  e.count()));
  private static final EventType<MarkerPlaced> MARKED =
      EVENTS.add(MarkerPlaced.class, (s, e) -> mark(s, e.marker(), e.place(), true));
  private static final EventType<MarkerRemoved> UNMARKED =
      EVENTS.add(MarkerRemoved.class, (s, e) -> mark(s, e.marker(), e.place(), false));

  private VariantChanges() {}

  /** Sets a seat's counter, or the table's, if the count is within bounds. */
  public static void setCounter(State s, int counter, int seat, long count) {
    Counter kind = s.rules.hooks.shelf.counters.get(counter);
    checkArgument(count >= 0 && count <= MOST, "%s is from 0 to %s, not %s", kind, MOST, count);
    if (count != s.counter(counter, seat)) {
      s.shelve(s.rules.hooks.shelf.wordOf(counter, seat), count);
      s.noteScored(kind.points() == 0 ? 0 : Seats.of(seat));
      if (s.hears(COUNTED)) {
        Optional<Player> owner = kind.isShared() ? Optional.empty() : Optional.of(s.player(seat));
        s.log(COUNTED, CounterChanged.of(kind, owner, (int) count));
      }
    }
  }

  /** Puts a marker on a place or takes it off, if that can be. */
  public static void mark(State s, Marker marker, Place place, boolean there) {
    Shelf shelf = s.rules.hooks.shelf;
    int set = shelf.setOf(shelf.markers.indexOf(marker));
    int number = s.rules.places.numberOf(place);
    if (s.isShelved(set, number) == there) {
      return;
    }
    checkArgument(
        !marker.isOnPiece() || !s.pieces.isFree(number), "%s needs a piece on %s", marker, place);
    s.shelve(set, number, there);
    if (there && s.hears(MARKED)) {
      s.log(MARKED, MarkerPlaced.of(marker, s.rules.places.place(number)));
    } else if (!there && s.hears(UNMARKED)) {
      s.log(UNMARKED, MarkerRemoved.of(marker, s.rules.places.place(number)));
    }
  }

  /** Takes along the markers on a piece that goes to another place, or to NONE. */
  static void carryMarkers(State s, int from, int to) {
    Shelf shelf = s.rules.hooks.shelf;
    for (int marker : shelf.onPieces) {
      if (s.isShelved(shelf.setOf(marker), from)) {
        s.shelve(shelf.setOf(marker), from, false);
        if (to != State.NONE) {
          s.shelve(shelf.setOf(marker), to, true);
        }
      }
    }
  }

  /** Puts back what lasts only a turn. */
  static void beginTurn(State s) {
    Shelf shelf = s.rules.hooks.shelf;
    for (int word = 0; word < shelf.turnWords; word++) {
      if (s.shelved(word) != shelf.initial[word]) {
        s.shelve(word, shelf.initial[word]);
        s.noteScored(Seats.all(s.rules.seats));
      }
    }
  }

  /** Folds a variant's event into the variants' states. */
  public static void emit(State s, Event event) {
    EventType<?> type = EventType.of(s.rules, event);
    if (!type.isAdded()) {
      throw new IllegalArgumentException(
          "no variant in this game declares the event " + event.getClass().getName());
    }
    type.fold(s, event);
    s.logAdded(event, type.topic() != 0);
  }
}
