package io.github.catanengine.internal.rules;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One action being judged. A check is a chain of conditions that ends at the first that fails: one
 * that is <em>required</em> can be waived by a variant, and one that is <em>demanded</em> cannot.
 */
final class Case {
  final State s;
  final int seat;

  /** The bundle that a variant asks the action to be judged at, whatever the turn and phase. */
  final long price;

  private final @Nullable Action action;
  private final List<Amendments.Waiver<?>> waivers;
  final boolean explains;
  private @Nullable Refusal refusal;

  /**
   * Opens the case of an action.
   *
   * @param explains whether to put the refusal into words
   */
  Case(State s, int seat, Verb<?> verb, Action action, long price, boolean explains) {
    this.s = s;
    this.seat = seat;
    this.price = price;
    this.action = action;
    this.waivers = s.rules().hooks.amendments(verb).waivers();
    this.explains = explains;
  }

  /** Opens a case that is about no one action, and in which no action's waiver applies. */
  Case(State s, int seat, boolean explains) {
    this.s = s;
    this.seat = seat;
    this.price = Scratch.USUAL_PRICE;
    this.action = null;
    this.waivers = List.of();
    this.explains = explains;
  }

  Player player() {
    return s.player(seat);
  }

  /** Returns whether a variant asks, rather than a player. */
  boolean isRun() {
    return price != Scratch.USUAL_PRICE;
  }

  long priceOr(long usual) {
    return isRun() ? price : usual;
  }

  boolean require(boolean holds, Refusal.Code code, Supplier<Sentence> reason) {
    return holds || waives(code) || demand(false, code, reason);
  }

  boolean demand(boolean holds, Refusal.Code code, Supplier<Sentence> reason) {
    if (!holds && explains) {
      refusal = Refusal.of(code, reason.get());
    }
    return holds;
  }

  /** Tests a variant's condition. */
  <T> boolean require(Requirement<T> rule, T subject) {
    Game game = GameReader.of(s);
    return rule.isMet(game, subject)
        || waives(rule.code())
        || (explains && refuse(() -> rule.refusal(game, subject)));
  }

  /** Fails the case. */
  boolean refuse(Supplier<Refusal> reason) {
    if (explains) {
      refusal = reason.get();
    }
    return false;
  }

  boolean waives(Refusal.Code code) {
    for (int i = 0; i < waivers.size(); i++) {
      if (waivers.get(i).lifts(code, GameReader.of(s), requireNonNull(action))) {
        return true;
      }
    }
    return false;
  }

  /** Returns why a case that explains has failed. */
  Refusal refusal() {
    return requireNonNull(refusal);
  }
}
