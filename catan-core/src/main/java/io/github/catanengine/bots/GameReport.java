package io.github.catanengine.bots;

import io.github.catanengine.History;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.record.GameRecord;
import java.util.List;
import java.util.stream.Stream;
import org.immutables.value.Value;

/** One game of a {@link Tournament}: who sat where, what happened, and what went wrong. */
@Value.Immutable
@ValueStyle
public abstract class GameReport {
  GameReport() {}

  static GameReport of(long number, List<Entrant> seating, History history, List<BotFault> faults) {
    return ImmutableGameReport.of(number, seating, history, faults);
  }

  /** Returns the game's number. */
  public abstract long number();

  /** Returns the entrant in each seat. */
  public abstract List<Entrant> seating();

  /** Returns all that happened. */
  public abstract History history();

  /** Returns what the {@link Referee} reported, in order. */
  public abstract List<BotFault> faults();

  /**
   * Returns the seating and the faults, as notes for {@link GameRecord#write(History, List)}:
   * {@code red is played by greedy}.
   */
  public final List<String> notes() {
    return Stream.concat(
            history().start().players().stream()
                .map(player -> player + " is played by " + seating().get(player.seat())),
            faults().stream().map(BotFault::toString))
        .toList();
  }

  @Override
  public final String toString() {
    return "game " + number() + ": " + String.join("; ", notes());
  }
}
