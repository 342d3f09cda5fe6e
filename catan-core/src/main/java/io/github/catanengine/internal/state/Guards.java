package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.Optional;

/**
 * Turns values from outside the rules, a variant's or a folded event's, into the numbers that the
 * operations take. Each throws IllegalArgumentException where the operation would corrupt the
 * state.
 */
public final class Guards {
  private static final int MOST_FREE_ROADS = 99;

  private Guards() {}

  /** Returns the bundle of cards that lie in a slot. */
  public static long cardsAt(State s, int slot, Cards cards) {
    Box box = s.rules.box;
    long part = box.pack(cards);
    checkArgument(
        box.cardLanes.contains(s.cardsAt(slot), part), "the cards are not there: %s", cards);
    return part;
  }

  /** Returns the kind of a card that a seat holds. */
  public static int cardInHand(State s, int seat, Resource card) {
    int kind = s.rules.box.resources.indexOf(card);
    checkArgument(
        s.rules.box.cardLanes.count(s.hand(seat), kind) > 0, "%s has no %s", s.player(seat), card);
    return kind;
  }

  public static int cardInDeck(State s, DevelopmentCard card) {
    int kind = s.rules.box.developmentCards.indexOf(card);
    checkArgument(s.rules.box.deckLanes.count(s.deck(), kind) > 0, "the deck has no %s", card);
    return kind;
  }

  /** Returns the kind of a card that the player on turn holds. */
  public static int cardToPlay(State s, DevelopmentCard card) {
    int kind = s.rules.box.developmentCards.indexOf(card);
    checkArgument(
        s.rules.box.deckLanes.count(s.development(s.current), kind) > 0,
        "%s has no %s",
        s.player(s.current),
        card);
    return kind;
  }

  /** Returns the number of a place where a seat can put a piece from its supply. */
  public static int placeFor(State s, int seat, int piece, Place place) {
    Piece kind = s.rules.box.pieces.get(piece);
    checkArgument(s.pieces.left(seat, piece) > 0, "%s has no %s left", s.player(seat), kind);
    int number = s.rules.places.numberOf(place);
    return piece == Box.CITY && s.pieces.has(seat, Box.SETTLEMENT, number)
        ? number
        : freePlace(s, piece, place);
  }

  public static int freePlace(State s, int piece, Place place) {
    Piece kind = s.rules.box.pieces.get(piece);
    checkArgument(kind.site().isInstance(place), "a %s cannot stand on %s", kind, place);
    int number = s.rules.places.numberOf(place);
    checkArgument(s.pieces.isFree(number), "%s is taken", place);
    return number;
  }

  public static int takenPlace(State s, Place place) {
    int number = s.rules.places.numberOf(place);
    checkArgument(!s.pieces.isFree(number), "no piece stands on %s", place);
    return number;
  }

  public static int discards(State s, int seat, int count) {
    checkArgument(
        count >= 0 && count <= s.handSize(seat),
        "%s cannot discard %s cards",
        s.player(seat),
        count);
    return count;
  }

  public static int freeRoads(int count) {
    checkArgument(count >= 0 && count <= MOST_FREE_ROADS, "there cannot be %s free roads", count);
    return count;
  }

  /** Returns the number of the place on which a piece is said to stand. */
  static int placeOf(State s, PlacedPiece placed) {
    int place = takenPlace(s, placed.place());
    checkArgument(s.pieces.describe(s.rules, place).equals(placed), "another piece stands there");
    return place;
  }

  /** Returns the number of a kind of piece that the owner of a place can put there instead. */
  public static int pieceToSwapIn(State s, int place, Piece kind) {
    int piece = s.rules.box.pieces.indexOf(kind);
    PlacedPiece old = s.pieces.describe(s.rules, place);
    checkArgument(
        kind.site().isInstance(old.place()), "a %s cannot stand on %s", kind, old.place());
    checkArgument(
        s.pieces.left(old.owner().seat(), piece) > 0, "%s has no %s left", old.owner(), kind);
    return piece;
  }

  /** Returns the state, in which a player must be on turn. */
  @CanIgnoreReturnValue
  static State onTurn(State s, Player player) {
    checkArgument(s.rules.seatOf(player) == s.current, "%s is not on turn", player);
    return s;
  }

  public static long inBank(State s, Cards cards) {
    return cardsAt(s, State.BANK, cards);
  }

  @CanIgnoreReturnValue
  public static long held(State s, Player player, Cards cards) {
    return cardsAt(s, State.handSlot(s.rules.seatOf(player)), cards);
  }

  /** Returns the secret of an event that must not be redacted. */
  static <T> T shown(Optional<T> secret) {
    return secret.orElseThrow(() -> new IllegalArgumentException("the event is redacted"));
  }
}
