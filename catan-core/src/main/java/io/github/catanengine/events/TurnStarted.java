package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A turn began. */
public final class TurnStarted implements Event, Worded {
  private static final Wording WORDING = Wording.of("turn-started", "{turn:sentence} begins");

  private final Turn turn;

  private TurnStarted(Turn turn) {
    this.turn = requireNonNull(turn);
  }

  /** Returns the event. */
  public static TurnStarted of(Turn turn) {
    return new TurnStarted(turn);
  }

  /** Returns whose it is, and what it allows. */
  public Turn turn() {
    return turn;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TurnStarted that && turn.equals(that.turn);
  }

  @Override
  public int hashCode() {
    return Objects.hash("TurnStarted", turn);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(turn);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
