package io.github.catanengine.internal.ruleset;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of every turn, kept for each seat. */
public final class CommonEvents extends Memo<Event> {
  private static final Event[] NONE = {};
  private static final List<Outcome> PAIRS = Odds.twoDice().outcomes();

  // A seat's row of slots.
  private static final int STARTED = 0;
  private static final int ENDED = 1;
  private static final int FIRST_PHASE = 2;
  private static final int FIRST_PAIR = FIRST_PHASE + Phases.BASE.size();
  private static final int ROW = FIRST_PAIR + PAIRS.size();

  private final List<Player> players;

  CommonEvents(List<Player> players) {
    super(NONE);
    this.players = players;
  }

  /** Returns the event of a base phase that awaits one seat. */
  public PhaseChanged phaseChanged(int seat, int phase) {
    return (PhaseChanged) find(seat, FIRST_PHASE + phase);
  }

  public DiceRolled diceRolled(int seat, int pair) {
    return (DiceRolled) find(seat, FIRST_PAIR + pair);
  }

  public TurnStarted regularTurnStarted(int seat) {
    return (TurnStarted) find(seat, STARTED);
  }

  public TurnEnded turnEnded(int seat) {
    return (TurnEnded) find(seat, ENDED);
  }

  private Event find(int seat, int column) {
    @Nullable Event[] all = values();
    int slot = seat * ROW + column;
    Event kept = slot < all.length ? all[slot] : null;
    return kept != null ? kept : keep(make(players.get(seat), column), slot, players.size() * ROW);
  }

  private static Event make(Player player, int column) {
    if (column >= FIRST_PAIR) {
      return DiceRolled.of(player, PAIRS.get(column - FIRST_PAIR));
    } else if (column >= FIRST_PHASE) {
      return PhaseChanged.of(Phases.BASE.get(column - FIRST_PHASE), List.of(player));
    }
    return column == STARTED ? TurnStarted.of(Turn.regular(player)) : TurnEnded.of(player);
  }
}
