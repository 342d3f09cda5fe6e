package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.DeckCardMoved.Way;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Cards with one back, which players draw and hold in secret. Cards with different backs are
 * different decks, since everybody sees which of them a player holds.
 *
 * <p>A deck is a shuffled <em>stock</em> without an order, and a <em>queue</em> under it, where
 * played and discarded cards go. A draw is random from the stock, and takes the front of the queue
 * once the stock is used up.
 *
 * <p>For each player and for an onlooker, the state remembers where each card may be by what they
 * have seen. Views hold that, and samples keep to it. Given a view, the methods that return cards
 * return those that the viewer is sure of.
 *
 * <p>Keep it in a constant, and {@link #declare} it in each game's rules. An operation throws
 * IllegalArgumentException if the card is not where it would take it from.
 *
 * @param <T> the cards' type, which is immutable and has value equality
 */
public final class Deck<T> {
  private static final Codec<DeckCardMoved> MOVED = Codec.of(DeckCardMoved.class);
  private static final Codec<DeckHandShown> SHOWN = Codec.of(DeckHandShown.class);
  private static final Hook.Redactor<DeckCardMoved> MOVE_AS_SEEN = DeckCardMoved::seenBy;
  private static final Hook.Redactor<DeckHandShown> HAND_AS_SEEN = DeckHandShown::seenBy;

  private final DeckCards<T> cards;
  private final StateKey<DeckState<T>> key;

  private Deck(String name, DeckCards<T> cards) {
    this.cards = cards;
    this.key = StateKey.of(name, DeckForm.of(cards));
  }

  /**
   * Returns a deck. An enum's constant is spelled {@code like-this}, and any other card by its
   * {@code toString}, which must be such a name.
   *
   * @param name unique among the game's decks and the variant's states
   * @param cards each card as often as the deck has it, 48 at most
   */
  public static <T> Deck<T> of(String name, List<T> cards) {
    return new Deck<>(name, DeckCards.of(cards, ImmutableSet.of()));
  }

  /** Returns a deck like this, in which some kinds are laid face up for good when drawn. */
  public Deck<T> withFaceUp(Collection<T> kinds) {
    return new Deck<>(name(), DeckCards.of(cards.all(), ImmutableSet.copyOf(kinds)));
  }

  /**
   * Adds the deck to a game, with all its cards in the stock. A player's holdings get {@code
   * NAME-cards}, the size of their hand, and each card of theirs that the viewer knows.
   */
  public void declare(Rules rules) {
    rules.secretState(
        key,
        DeckState.full(cards, List.of()),
        DeckState::seenBy,
        (game, seen, random) -> seen.sample(random));
    rules
        .secretEvent(MOVED, MOVE_AS_SEEN)
        .changes(key, (state, move) -> move.deck().equals(name()) ? state.after(move) : state);
    rules
        .secretEvent(SHOWN, HAND_AS_SEEN)
        .changes(key, (state, show) -> show.deck().equals(name()) ? state.after(show) : state);
    rules.invariant(
        "every card of the deck '" + this + "' is somewhere among the game's players",
        game -> game.state(key).isWholeFor(game.players()));
    rules.holdings(this::holdings);
    DeckFeatures.define(rules, this, cards);
  }

  private Map<String, Integer> holdings(PublicGame game, Player player) {
    Map<String, Integer> holdings = new LinkedHashMap<>();
    holdings.put(name() + "-cards", handSize(game, player));
    hand(game, player).forEach(card -> holdings.merge(cards.name(card), 1, Integer::sum));
    faceUp(game, player).forEach(card -> holdings.merge(cards.name(card), 1, Integer::sum));
    return holdings;
  }

  /** Returns the name. */
  public String name() {
    return key.name();
  }

  /** Returns all its cards, kind by kind as they were declared. */
  public List<T> cards() {
    return cards.all();
  }

  /** Returns how many cards are left to draw, the queue included. */
  public int size(PublicGame game) {
    DeckLayout<T> layout = layout(game);
    return layout.stockSize() + layout.queue().size();
  }

  /** Returns the cards in the stock, kind by kind. */
  public List<T> stock(PublicGame game) {
    return layout(game).stock();
  }

  /** Returns the queue, front first, with nothing for a card that a viewer is not sure of. */
  public List<Optional<T>> queue(PublicGame game) {
    return layout(game).queue();
  }

  /** Returns a player's hand, kind by kind. The list is there already, so this costs little. */
  public List<T> hand(PublicGame game, Player player) {
    return layout(game).holder(player).hand();
  }

  /** Returns whether a player's hand has a card. */
  public boolean has(PublicGame game, Player player, T card) {
    DeckLayout.Holder<T> holder = layout(game).holder(player);
    return holder.handSize() > 0 && holder.hand().contains(card);
  }

  /** Returns how many cards are in a player's hand. */
  public int handSize(PublicGame game, Player player) {
    return layout(game).holder(player).handSize();
  }

  /** Returns the cards that lie face up before a player, kind by kind. */
  public List<T> faceUp(PublicGame game, Player player) {
    return layout(game).holder(player).faceUp();
  }

  private DeckLayout<T> layout(PublicGame game) {
    return game.state(key).layout();
  }

  /** Returns the exact odds of the next draw, which are empty if the deck is. */
  public Odds odds(Game game) {
    Odds.Builder odds = Odds.builder();
    List<T> next = layout(game).next();
    for (int first = 0, end = 1; first < next.size(); first = end++) {
      while (end < next.size() && next.get(end).equals(next.get(first))) {
        end++;
      }
      odds.add(cards.outcome(next.get(first)), end - first);
    }
    return odds.build();
  }

  /** Gives a player the card that chance picked by the {@link #odds}, and returns it. */
  @CanIgnoreReturnValue
  public T draw(Table table, Player player, Outcome outcome) {
    T card = cards.named(outcome.toString());
    deal(table, player, card);
    return card;
  }

  /** Gives a player a card as if they had drawn it, as a position does. */
  public void deal(Table table, Player player, T card) {
    Way way = cards.faceUp().contains(card) ? Way.TURNED_UP : Way.DRAWN;
    move(table, way, Optional.empty(), Optional.of(player), card);
  }

  /** Moves a card from a hand to the back of the queue, in the open. */
  public void play(Table table, Player player, T card) {
    move(table, Way.PLAYED, Optional.of(player), Optional.empty(), card);
  }

  /** Moves a card from a hand to the back of the queue, unseen by the others. */
  public void discard(Table table, Player player, T card) {
    move(table, Way.DISCARDED, Optional.of(player), Optional.empty(), card);
  }

  /** Moves a card from one hand to another, unseen by the others. */
  public void pass(Table table, Player from, Player to, T card) {
    move(table, Way.PASSED, Optional.of(from), Optional.of(to), card);
  }

  /** Lays a card from a hand face up before its owner, for good. */
  public void layOut(Table table, Player player, T card) {
    move(table, Way.LAID_OUT, Optional.of(player), Optional.empty(), card);
  }

  /** Moves a card from a hand back to the stock, in the open. */
  public void shuffleIn(Table table, Player player, T card) {
    move(table, Way.SHUFFLED_IN, Optional.of(player), Optional.empty(), card);
  }

  /** Moves a card from the stock to the back of the queue, in the open. */
  public void putUnder(Table table, T card) {
    move(table, Way.PUT_UNDER, Optional.empty(), Optional.empty(), card);
  }

  /** Moves a card from the stock to the back of the queue, unseen by all. */
  public void hideUnder(Table table, T card) {
    move(table, Way.HIDDEN_UNDER, Optional.empty(), Optional.empty(), card);
  }

  /** Lets one player see another's hand, which they remember. An empty hand makes no event. */
  public void show(Table table, Player owner, Player viewer) {
    checkArgument(!owner.equals(viewer), "%s sees their own hand already", owner);
    List<T> hand = hand(table, owner);
    if (!hand.isEmpty()) {
      table.emit(DeckHandShown.of(name(), owner, viewer, Lists.transform(hand, cards::name)));
    }
  }

  private void move(Table table, Way way, Optional<Player> from, Optional<Player> to, T card) {
    table.emit(DeckCardMoved.of(name(), way, from, to, Optional.of(cards.name(card))));
  }

  @Override
  public String toString() {
    return name();
  }
}
