package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * When a variant's action is legal and what it does. Only this library implements it.
 *
 * <p>An action needs a phase or a step, and an effect. Its parts happen in this order: the price
 * and other costs, a card from the bank, one of {@link #does}, {@link #throwsDice} and {@link
 * #draws}, and a theft.
 *
 * <p>Unless it has a {@linkplain #generates generator}, the engine lists the action by testing each
 * {@linkplain #listed(Function) listed} form against the same conditions that {@code check}
 * applies.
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

  /** Adds a {@linkplain Requirement#of condition} whose refusal always reads the same. */
  @CanIgnoreReturnValue
  default ActionRule<A> require(Refusal.Code code, BiPredicate<Game, A> test, String reason) {
    return require(Requirement.of(code, test, reason));
  }

  /** Adds a condition whose refusal always reads the same, and can be translated. */
  @CanIgnoreReturnValue
  default ActionRule<A> require(Refusal.Code code, BiPredicate<Game, A> test, Wording wording) {
    return require(Requirement.of(code, test, wording));
  }

  /** Says what the action does, if it leaves nothing to chance. */
  void does(BiConsumer<Table, A> effect);

  /** Says what the action does after a throw of some dice. With empty odds it is refused. */
  void throwsDice(int dice, BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> effect);

  /**
   * Says what the action does after a {@linkplain Outcome#named named} outcome. With empty odds it
   * is refused. The outcome reaches players only through the effect's events.
   */
  void draws(BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> effect);

  /**
   * Allows the action to a player from whom one of some steps is due, and finishes that step for
   * them before the effect. A step is a variant's, {@link Step#ROBBER} or {@link Step#FREE_ROAD}.
   * For a step that takes several actions, say {@code during(step.phase())} and {@link
   * Table#finish} it.
   */
  @CanIgnoreReturnValue
  ActionRule<A> answers(Step... steps);

  /**
   * Does as {@link #answers}, for an action that is not worth waiting for alone, such as a pass.
   */
  @CanIgnoreReturnValue
  ActionRule<A> declines(Step... steps);

  /**
   * Declares the forms by the action's fields: every combination of players, places, kinds, choices
   * and flags, with cards one at a time. They are numbered without being made, so they may be many.
   */
  @CanIgnoreReturnValue
  ActionRule<A> listed();

  /**
   * Does as {@link #listed(Function)}, for forms that name other players. The function is given the
   * one who acts, and all the players in seating order.
   */
  @CanIgnoreReturnValue
  ActionRule<A> listedAmong(BiFunction<Player, List<Player>, List<A>> forms);

  /**
   * Lets the action's fields name {@linkplain Equipment#addNeutral neutrals}. Otherwise a form that
   * names one is refused before any of its conditions sees it.
   */
  @CanIgnoreReturnValue
  ActionRule<A> namesNeutrals();

  /** Makes the action legal but never listed, like an offer. */
  @CanIgnoreReturnValue
  ActionRule<A> unlisted();

  /**
   * Lists the action by a generator rather than by testing each form. It must give exactly the
   * forms that meet the action's own {@linkplain #require conditions}, and whose price, cards,
   * victim and odds are in order. The checker holds it to that.
   */
  @CanIgnoreReturnValue
  ActionRule<A> generates(Hook.Generator<A> generator);

  /**
   * Adds a condition on who acts, whatever the form. Like a right and a fixed cost it is a
   * <em>general term</em>: those are tested first, and once for a whole list. Actions that are
   * declared one after another and begin with the same requirement share even that test.
   */
  @CanIgnoreReturnValue
  ActionRule<A> when(Requirement<Player> rule);

  /** Adds a condition on who acts, whose refusal always reads the same. */
  @CanIgnoreReturnValue
  default ActionRule<A> when(Refusal.Code code, BiPredicate<Game, Player> test, String reason) {
    return when(Requirement.of(code, test, reason));
  }

  /** Adds a condition on who acts, whose refusal always reads the same, and can be translated. */
  @CanIgnoreReturnValue
  default ActionRule<A> when(Refusal.Code code, BiPredicate<Game, Player> test, Wording wording) {
    return when(Requirement.of(code, test, wording));
  }

  /**
   * Allows the action, unless it answers a step, only while the turn {@link Game#allows} a right.
   */
  @CanIgnoreReturnValue
  ActionRule<A> needs(Turn.Right right);

  /**
   * Makes the action a purchase: it needs the right to build, its price goes to the bank, and with
   * separate phases it ends trading. A purchase that answers a step is free.
   */
  @CanIgnoreReturnValue
  ActionRule<A> buys(Cards price);

  /** Makes the action a purchase at what a kind of piece {@linkplain Game#cost costs}. */
  @CanIgnoreReturnValue
  ActionRule<A> buys(Piece piece);

  /** Makes the action a purchase whose price depends on its form. */
  @CanIgnoreReturnValue
  ActionRule<A> buys(BiFunction<Game, A, Cards> price);

  /** Makes the player hand in cards to the bank. That is no purchase. */
  @CanIgnoreReturnValue
  ActionRule<A> costs(Cards cards);

  /** Makes the player hand in cards that depend on the form, such as one that it names. */
  @CanIgnoreReturnValue
  ActionRule<A> costs(BiFunction<Game, A, Cards> cards);

  /**
   * Makes the player hand in some of a counter.
   *
   * @throws IllegalArgumentException if the amount is negative
   */
  @CanIgnoreReturnValue
  default ActionRule<A> costs(Counter counter, int amount) {
    checkArgument(amount >= 0, "an action cannot cost %s %s", amount, counter);
    return costs(counter, (game, player) -> amount);
  }

  /** Makes the player hand in an amount of a counter that depends on the game. */
  @CanIgnoreReturnValue
  ActionRule<A> costs(Counter counter, Hook.Count amount);

  /**
   * Makes the action the play of one card of a deck. The player must hold it, which is the first of
   * the general terms, and it goes {@linkplain Deck#play to the queue} before the effect. Plays
   * from one deck that are declared one after another are listed by one look at the hand.
   *
   * @throws IllegalArgumentException if the deck has no such card
   */
  @CanIgnoreReturnValue
  <T> ActionRule<A> plays(Deck<T> deck, T card);

  /** Gives the player one card, which must be a resource that the bank holds. */
  @CanIgnoreReturnValue
  ActionRule<A> takesFromBank(Function<A, Resource> card);

  /**
   * Ends the action with a blind draw from the hand of a victim, if the form has one. A victim must
   * be an opponent who holds a card.
   */
  @CanIgnoreReturnValue
  ActionRule<A> steals(BiFunction<Game, A, Optional<Player>> victim);

  /**
   * Says how records read the action's outcome, where it has {@linkplain Outcome#of several parts}
   * or only some words make sense. By default it is one name.
   */
  @CanIgnoreReturnValue
  ActionRule<A> readsOutcome(Function<Phrase, Outcome> reader);

  /**
   * Keeps a field from everybody but the player who acts. Others get only what the events tell
   * them, and the checker makes sure that those do not give it away.
   */
  @CanIgnoreReturnValue
  ActionRule<A> secret(String field);
}
