package io.github.catanengine.variants.knights.model;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.PublicGame;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The three decks of progress cards, with the hands that were drawn from them. */
public final class Decks {
  /** The decks, in the order of {@link Area#ALL}. */
  public static final List<Deck<ProgressCard>> ALL =
      Area.ALL.stream().map(Decks::make).collect(toImmutableList());

  private Decks() {}

  private static Deck<ProgressCard> make(Area area) {
    List<ProgressCard> cards =
        Stream.of(ProgressCard.values())
            .filter(card -> card.area() == area)
            .flatMap(card -> Collections.nCopies(card.copies(), card).stream())
            .toList();
    return Deck.of(area.toString(), cards)
        .withFaceUp(cards.stream().filter(ProgressCard::isVictoryCard).toList());
  }

  /** Returns an area's deck. */
  public static Deck<ProgressCard> of(Area area) {
    return ALL.get(area.number());
  }

  /** Returns a player's hand of progress cards. Given a view, those that the viewer is sure of. */
  public static List<ProgressCard> hand(PublicGame game, Player player) {
    ImmutableList.Builder<ProgressCard> hand = ImmutableList.builder();
    ALL.forEach(deck -> hand.addAll(deck.hand(game, player)));
    return hand.build();
  }

  /** Returns whether a player's {@link #hand} has a card. */
  public static boolean has(PublicGame game, Player player, ProgressCard card) {
    return of(card.area()).has(game, player, card);
  }

  /** Returns how many progress cards are in a player's hand, which is no secret. */
  public static int handSize(PublicGame game, Player player) {
    int size = 0;
    for (int i = 0; i < ALL.size(); i++) {
      size += ALL.get(i).handSize(game, player);
    }
    return size;
  }
}
