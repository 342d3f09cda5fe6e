package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.DeckCardMoved.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Where a deck's cards lie. In a view the sizes are true, and the cards are those that are certain.
 *
 * <p>Its <em>places</em> are numbered: the stock, each hand by seat, each position of the queue.
 */
record DeckLayout<T>(
    int stockSize, List<T> stock, List<Holder<T>> holders, List<Optional<T>> queue) {
  static final int STOCK = 0;

  /** Where a card goes that is laid face up. */
  static final int NOWHERE = -1;

  /**
   * One player's cards.
   *
   * @param shownTo who has been shown the hand since it last changed, in seating order
   */
  record Holder<T>(
      Player player, int handSize, List<T> hand, List<T> faceUp, List<Player> shownTo) {
    Holder<T> holding(List<T> cards) {
      return new Holder<>(player, cards.size(), cards, faceUp, List.of());
    }
  }

  Holder<T> holder(Player player) {
    if (player.seat() < holders.size()) {
      Holder<T> holder = holders.get(player.seat());
      if (holder.player.equals(player)) {
        return holder;
      }
    }
    throw new IllegalArgumentException(player + " is not a player of this game");
  }

  static int handOf(Player player) {
    return 1 + player.seat();
  }

  int front() {
    return 1 + holders.size();
  }

  int places() {
    return front() + queue.size();
  }

  int size(int place) {
    return place == STOCK ? stockSize : place < front() ? holders.get(place - 1).handSize : 1;
  }

  List<T> cardsIn(int place) {
    if (place >= front()) {
      return queue.get(place - front()).map(List::of).orElse(List.of());
    }
    return place == STOCK ? stock : holders.get(place - 1).hand;
  }

  /** Returns this layout with other cards in each place. */
  DeckLayout<T> with(IntFunction<List<T>> cards) {
    List<Holder<T>> dealt = new ArrayList<>();
    for (Holder<T> old : holders) {
      List<T> hand = cards.apply(handOf(old.player));
      dealt.add(new Holder<>(old.player, old.handSize, hand, old.faceUp, old.shownTo));
    }
    List<Optional<T>> queued = new ArrayList<>();
    for (int place = front(); place < places(); place++) {
      queued.add(cards.apply(place).stream().findFirst());
    }
    return new DeckLayout<>(stockSize, cards.apply(STOCK), List.copyOf(dealt), List.copyOf(queued));
  }

  /** Returns the cards of which a draw gives one. */
  List<T> next() {
    return stockSize > 0 || queue.isEmpty() ? stock : cardsIn(front());
  }

  /** Returns the place that a move takes its card from. */
  int source(DeckCardMoved move) {
    if (move.from().isPresent()) {
      return handOf(move.from().get());
    }
    return move.to().isPresent() && stockSize == 0 && !queue.isEmpty() ? front() : STOCK;
  }

  /** Returns the place that a move takes its card to. */
  int target(DeckCardMoved move) {
    return switch (move.way()) {
      case DRAWN, PASSED -> handOf(move.to().orElseThrow());
      case TURNED_UP, LAID_OUT -> NOWHERE;
      case SHUFFLED_IN -> STOCK;
      case PLAYED, DISCARDED, PUT_UNDER, HIDDEN_UNDER -> places();
    };
  }

  DeckLayout<T> after(DeckCards<T> cards, DeckCardMoved move, T card) {
    checkArgument(
        cards.faceUp().contains(card) == (move.way() == Way.TURNED_UP),
        "%s %s laid face up when drawn",
        cards.name(card),
        move.way() == Way.TURNED_UP ? "is not" : "can only be");
    return without(cards, move, card).plus(cards, move, card);
  }

  private DeckLayout<T> without(DeckCards<T> cards, DeckCardMoved move, T card) {
    if (move.from().isPresent()) {
      Holder<T> giver = holder(move.from().get());
      return with(giver.holding(cards.minus(giver.hand, card, giver.player)));
    }
    List<T> left = cards.minus(cardsIn(source(move)), card, "what can be drawn");
    return source(move) == STOCK
        ? new DeckLayout<>(left.size(), left, holders, queue)
        : new DeckLayout<>(0, stock, holders, List.copyOf(queue.subList(1, queue.size())));
  }

  private DeckLayout<T> plus(DeckCards<T> cards, DeckCardMoved move, T card) {
    int target = target(move);
    if (target == STOCK) {
      return new DeckLayout<>(stockSize + 1, cards.plus(stock, card), holders, queue);
    } else if (target >= front()) {
      List<Optional<T>> longer = new ArrayList<>(queue);
      longer.add(Optional.of(card));
      return new DeckLayout<>(stockSize, stock, holders, List.copyOf(longer));
    }
    Holder<T> taker = holder(move.to().or(move::from).orElseThrow());
    if (target != NOWHERE) {
      return with(taker.holding(cards.plus(taker.hand, card)));
    }
    List<T> faceUp = cards.plus(taker.faceUp, card);
    return with(new Holder<>(taker.player, taker.handSize, taker.hand, faceUp, taker.shownTo));
  }

  DeckLayout<T> shown(Player owner, Player viewer) {
    Holder<T> old = holder(owner);
    Player added = holder(viewer).player;
    List<Player> viewers =
        holders.stream()
            .map(Holder::player)
            .filter(player -> player.equals(added) || old.shownTo.contains(player))
            .toList();
    return with(new Holder<>(owner, old.handSize, old.hand, old.faceUp, viewers));
  }

  private DeckLayout<T> with(Holder<T> changed) {
    List<Holder<T>> all = new ArrayList<>(holders);
    all.set(changed.player.seat(), changed);
    return new DeckLayout<>(stockSize, stock, List.copyOf(all), queue);
  }
}
