package io.github.catanengine;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.hidden.Counting;
import io.github.catanengine.internal.hidden.Dealer;
import io.github.catanengine.internal.hidden.Hands;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.Player;
import java.util.random.RandomGenerator;

/**
 * A view, with all that its viewer can tell about the others' resource cards from having watched
 * the game. Immutable, and equal only to itself.
 *
 * <p>It keeps every way in which the cards may lie, with its probability. It learns from cards that
 * are seen or offered, and from the hands that its views {@linkplain PlayerView#handOf show}, but
 * draws no conclusion from what a player chooses not to do. If the ways grow too many, it keeps
 * only the fewest and the most cards of each kind in each hand, and is no longer {@linkplain
 * #isExact exact}. Either way the true hands always stay possible.
 */
public final class CardCounter {
  private final PlayerView view;
  private final Hands hands;

  private CardCounter(PlayerView view, Hands hands) {
    this.view = view;
    this.hands = hands;
  }

  /**
   * Starts counting at any moment of a game. Cards that the others already hold count as shuffled
   * among them, as in {@link PlayerView#sample}.
   */
  public static CardCounter of(PlayerView view) {
    return new CardCounter(view, Counting.start(view.knowledge()));
  }

  /**
   * Returns the count after one or more actions.
   *
   * @param events all their events, in order, as the viewer {@linkplain Events#seenBy saw} them
   * @param next the viewer's view after them
   * @throws IllegalArgumentException if the view is of another viewer or game, an action is missing
   *     or repeated, or the events move cards that cannot be there
   */
  public CardCounter after(Iterable<? extends Event> events, PlayerView next) {
    return new CardCounter(next, Counting.after(hands, view.knowledge(), events, next.knowledge()));
  }

  /** Returns the latest view. */
  public PlayerView view() {
    return view;
  }

  /**
   * Returns the cards that a player surely holds.
   *
   * @throws IllegalArgumentException if the player is not in the game
   */
  public Cards atLeast(Player player) {
    Ruleset rules = view.packed().rules();
    return rules.box.unpack(hands.bounds().least(rules.seatOf(player)));
  }

  /**
   * Returns, for each kind, the most cards that a player may hold.
   *
   * @throws IllegalArgumentException if the player is not in the game
   */
  public Cards atMost(Player player) {
    Ruleset rules = view.packed().rules();
    return rules.box.unpack(hands.bounds().most(rules.seatOf(player)));
  }

  /**
   * Returns whether samples have exactly the hands that fit all that was seen, with their true
   * probabilities. It is not so with too many ways, nor while an unseen choice of cards leaves a
   * doubt. Each count of a sample is then within {@link #atLeast} and {@link #atMost}, but those
   * may be wider than they need be, and the probabilities are rough.
   */
  public boolean isExact() {
    return hands.isExact();
  }

  /** Deals a whole game as {@link PlayerView#sample} does, with hands that fit the count. */
  public GameState sample(RandomGenerator random) {
    return new GameState(Dealer.sample(view.knowledge(), hands, random));
  }

  @Override
  public String toString() {
    return "CardCounter[" + view + "]";
  }
}
