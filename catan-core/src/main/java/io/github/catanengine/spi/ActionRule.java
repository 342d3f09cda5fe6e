package io.github.catanengine.spi;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * When a variant's action is legal and what it does. It needs a phase, and ends with one of {@link
 * #does}, {@link #throwsDice} and {@link #draws}.
 *
 * <p>The engine lists the action by testing each {@linkplain #listed listed} form against the same
 * conditions that {@code check} applies, so the two agree.
 *
 * @param <A> the action's type
 */
public interface ActionRule<A extends Action> {
  /**
   * Allows the action in some phases, to the players whose phase it is: those awaited in the
   * variant's own phases and in discards, and otherwise the player on turn. Naming a new phase here
   * adds it to the game, for {@link Table#interrupt}.
   */
  @CanIgnoreReturnValue
  ActionRule<A> during(Phase... phases);

  /** Allows the action to every player in its phases, awaited or not. */
  @CanIgnoreReturnValue
  ActionRule<A> byAnyone();

  /**
   * Declares every form of the action that a player could ever take. These get numbers in the
   * action index, so the list has the same length and order for each player and each seed. Without
   * this the action is legal but never listed, like an offer.
   */
  @CanIgnoreReturnValue
  ActionRule<A> listed(Function<Player, List<A>> forms);

  /**
   * Adds a condition. They are tested in order. By then the players, cards, pieces and places that
   * the action names are known to be in the game.
   */
  @CanIgnoreReturnValue
  ActionRule<A> require(Requirement<A> rule);

  /** Says what the action does, if it leaves nothing to chance. */
  void does(BiConsumer<Table, A> effect);

  /** Says what the action does after a throw of some dice. With empty odds it is refused. */
  void throwsDice(int dice, BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> effect);

  /**
   * Says what the action does after a {@linkplain Outcome#named named} outcome. With empty odds it
   * is refused. The outcome reaches players only through the effect's events.
   */
  void draws(BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> effect);
}
