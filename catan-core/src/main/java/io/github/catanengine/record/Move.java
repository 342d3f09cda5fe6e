package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.rules.Reasons;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What an action's line says: the action, and whatever else is written.
 *
 * @param outcome for a roll that is written as a sum, one die that shows it
 * @param counts those of a bank trade
 */
record Move(Action action, Optional<Outcome> outcome, Optional<Counts> counts) {
  /** How many cards a bank trade is said to give and to take. */
  record Counts(OptionalInt given, OptionalInt taken) {}

  Move(Action action, Optional<Outcome> outcome) {
    this(action, outcome, Optional.empty());
  }

  /**
   * Returns the move that is meant in a state. A variant's deck may have a card named "wood", so
   * only the odds tell whether that word stands for lumber.
   */
  Move in(GameState state) {
    if (outcome.isEmpty()) {
      return this;
    } else if (action instanceof Roll && outcome.get().faces().size() == 1) {
      return state.check(action).isPresent() ? this : withDice(state, outcome.get().total());
    }
    String resource = Reserved.ALIASES.get(outcome.get().toString());
    return resource == null || state.check(action, outcome.get()).isEmpty()
        ? this
        : new Move(action, Optional.of(Outcome.named(resource)));
  }

  /** Picks dice that can come up, or else some that let the rules say why the sum cannot. */
  private Move withDice(GameState state, int sum) {
    List<String> readers = Internals.stateOf(state).rules().hooks.diceReaders;
    checkArgument(
        readers.isEmpty() || state.phase().equals(Phase.OPENING_ROLL),
        "a sum will not do, as the single dice matter to %s: write both, as in 'roll -> 3 5'",
        Words.list(readers));
    return new Move(
        action,
        firstThrow(state.outcomes(action), sum)
            .or(() -> firstThrow(Odds.twoDice(), sum))
            .or(() -> outcome));
  }

  private static Optional<Outcome> firstThrow(Odds odds, int sum) {
    return odds.outcomes().stream().filter(dice -> dice.total() == sum).findFirst();
  }

  /** Returns why the rules refuse the move as it is written, if they do. */
  Optional<Refusal> check(GameState state) {
    return checkCounts(state)
        .or(() -> outcome.isPresent() ? state.check(action, outcome.get()) : state.check(action));
  }

  /** Refuses a bank trade at another rate than the best, unless there is no trading at any rate. */
  Optional<Refusal> checkCounts(GameState state) {
    if (counts.isEmpty() || !(action instanceof BankTrade trade)) {
      return Optional.empty();
    }
    int rate = state.tradeRate(trade.player(), trade.gives());
    if (counts.get().given().orElse(rate) == rate && counts.get().taken().orElse(1) == 1) {
      return Optional.empty();
    }
    Sentence reason = Reasons.WRONG_RATE.with(trade.player(), trade.gives(), rate, trade.wants());
    return state
        .check(trade)
        .filter(refusal -> !refusal.code().equals(Refusal.Code.NOT_ENOUGH_CARDS))
        .or(() -> Optional.of(Refusal.of(Refusal.Code.WRONG_CARDS, reason)));
  }
}
