package io.github.catanengine.internal.ruleset;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.util.List;

/** The events of every turn, made once for each seat: finding one is cheaper than making it. */
public final class CommonEvents {
  private static final List<Outcome> PAIRS = Odds.twoDice().outcomes();

  private final PhaseChanged[][] phases;
  private final DiceRolled[][] rolls;
  private final TurnStarted[] starts;
  private final TurnEnded[] ends;

  CommonEvents(List<Player> players) {
    phases =
        players.stream()
            .map(
                player ->
                    Phases.BASE.stream()
                        .map(phase -> PhaseChanged.of(phase, List.of(player)))
                        .toArray(PhaseChanged[]::new))
            .toArray(PhaseChanged[][]::new);
    rolls =
        players.stream()
            .map(
                player ->
                    PAIRS.stream()
                        .map(dice -> DiceRolled.of(player, dice))
                        .toArray(DiceRolled[]::new))
            .toArray(DiceRolled[][]::new);
    starts = players.stream().map(Turn::regular).map(TurnStarted::of).toArray(TurnStarted[]::new);
    ends = players.stream().map(TurnEnded::of).toArray(TurnEnded[]::new);
  }

  /** Returns the event of a base phase that awaits one seat. */
  public PhaseChanged phaseChanged(int seat, int phase) {
    return phases[seat][phase];
  }

  public DiceRolled diceRolled(int seat, int pair) {
    return rolls[seat][pair];
  }

  public TurnStarted regularTurnStarted(int seat) {
    return starts[seat];
  }

  public TurnEnded turnEnded(int seat) {
    return ends[seat];
  }
}
