package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Turn;
import java.util.List;

/** Says why an action does not fit the moment. */
final class Waiting {
  private Waiting() {}

  /** Refuses an untimely action by saying what the game is waiting for. */
  static Refusal refusal(State s, int seat) {
    if (s.isOver()) {
      List<Player> winners = GameReader.of(s).winners();
      return Refusal.of(
          Refusal.Code.GAME_OVER,
          winners.size() == 1
              ? Reasons.GAME_OVER.with(winners.get(0))
              : Reasons.GAME_OVER_SHARED.with(winners));
    }
    int principals = Turns.principals(s);
    return Refusal.of(
        Seats.has(principals, seat) ? Refusal.Code.WRONG_PHASE : Refusal.Code.NOT_YOUR_TURN,
        task(s, Seats.players(s.rules(), principals, s.current())));
  }

  private static Sentence task(State s, List<Player> players) {
    return switch (s.phase()) {
      case Phases.OPENING_ROLL -> Reasons.WAITING_OPENING_ROLL.with(players);
      case Phases.SETUP_SETTLEMENT -> Reasons.WAITING_SETTLEMENT.with(players);
      case Phases.SETUP_ROAD, Phases.FREE_ROAD -> Reasons.WAITING_ROAD.with(players);
      case Phases.ROLL -> Reasons.WAITING_ROLL.with(players);
      case Phases.DISCARD -> Reasons.WAITING_DISCARD.with(players);
      case Phases.ROBBER -> Reasons.WAITING_ROBBER.with(players);
      case Phases.MAIN -> Reasons.WAITING_MAIN.with(players);
      default ->
          Reasons.WAITING_PHASE.with(players, s.rules().hooks.phases.get(s.phase()), verbs(s));
    };
  }

  /** Returns the verbs of a variant's phase. */
  private static List<String> verbs(State s) {
    return s.rules().catalogue.verbs().stream()
        .filter(
            verb ->
                verb instanceof AddedRule<?> added
                    ? added.isAllowedDuring(s.phase())
                    : Rule.of(verb).answered(s, s.actor()) != null)
        .map(verb -> verb.codec().name())
        .toList();
  }

  /** Says why the turn lacks a right. */
  static Sentence withheld(State s, Turn.Right right) {
    if (s.allows(right)) {
      return Reasons.TRADING_OVER.with();
    }
    return switch (right) {
      case BUILD -> Reasons.TURN_WITHHOLDS_BUILD.with();
      case BANK_TRADE -> Reasons.TURN_WITHHOLDS_BANK_TRADE.with();
      case PLAYER_TRADE -> Reasons.TURN_WITHHOLDS_PLAYER_TRADE.with();
      case PLAY_CARD -> Reasons.TURN_WITHHOLDS_PLAY_CARD.with();
      case WIN -> Reasons.TURN_WITHHOLDS_WIN.with();
    };
  }
}
