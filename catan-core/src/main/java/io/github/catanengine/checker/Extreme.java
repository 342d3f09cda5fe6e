package io.github.catanengine.checker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/**
 * A position that play seldom reaches: the pieces of a game just after its set-up, with supplies
 * run out. A supply that cannot be used up keeps its last card or piece, as a variant may have
 * thrown, and only play to that point gives a record. Whatever is still refused is left out.
 */
final class Extreme {
  /** Where the resource cards are. */
  enum Hands {
    /** The bank is empty, and all hands are full. */
    SHARED,
    /** The bank is empty, and one player holds it all. */
    HOARDED,
    /** One player holds all cards of one kind, and the others a few of each other kind. */
    ONE_KIND_GONE,
    /** The bank holds them all. */
    EMPTY
  }

  private final GameConfig config;
  private final Random random;
  private final List<Consumer<Position>> parts = new ArrayList<>();
  private GameState game;

  private Extreme(GameConfig config, GameState opened, Random random) {
    this.config = config;
    this.game = opened;
    this.random = random;
  }

  /** Returns the position with nothing run out, in which everybody has a card of each kind. */
  static Optional<Extreme> ordinary(GameConfig config, GameState opened, Random random) {
    Cards hand = Cards.of(opened.resources().toArray(Resource[]::new));
    Optional<Extreme> bare = bare(config, opened, random);
    bare.ifPresent(
        it -> it.add(position -> opened.players().forEach(player -> position.cards(player, hand))));
    return bare;
  }

  /**
   * Returns a position with some hands, and at random without a deck or some kinds of piece. Only a
   * variant knows where its own pieces can stand, so those are left for play to use up.
   */
  static Optional<Extreme> of(GameConfig config, GameState opened, Hands hands, Random random) {
    Optional<Extreme> bare = bare(config, opened, random);
    bare.ifPresent(extreme -> extreme.exhaust(hands));
    return bare;
  }

  private static Optional<Extreme> bare(GameConfig config, GameState opened, Random random) {
    Extreme extreme = new Extreme(config, opened, random);
    Player onTurn = extreme.anybody();
    return extreme.add(position -> placeAll(position.beforeRoll(onTurn), opened.pieces()))
        ? Optional.of(extreme)
        : Optional.empty();
  }

  private void exhaust(Hands hands) {
    deal(hands);
    if (random.nextBoolean()) {
      dealDeck();
    }
    for (Piece piece : Piece.BASE) {
      if (random.nextInt(3) == 0) {
        useUp(game.currentPlayer(), piece);
      }
    }
  }

  GameState game() {
    return game;
  }

  /** Builds the same position in a configuration that is equal to its own. */
  GameState in(GameConfig equal) {
    Position position = Position.of(equal);
    parts.forEach(part -> part.accept(position));
    return position.build();
  }

  /** Adds a part, unless the position is then refused or already won. */
  @CanIgnoreReturnValue
  private boolean add(Consumer<Position> part) {
    parts.add(part);
    Optional<GameState> built =
        Violation.attempt(() -> in(config)).filter(state -> state.winner().isEmpty());
    built.ifPresentOrElse(state -> game = state, () -> parts.remove(parts.size() - 1));
    Pulse.current().beat();
    return built.isPresent();
  }

  private void deal(Hands hands) {
    Cards bank = game.bank();
    Player hoarder = anybody();
    Resource gone = game.resources().get(random.nextInt(game.resources().size()));
    Map<Player, Cards> dealt = new LinkedHashMap<>();
    for (Resource kind : bank.kinds()) {
      for (int i = 0; i < bank.count(kind); i++) {
        boolean hoarded =
            hands == Hands.HOARDED || (hands == Hands.ONE_KIND_GONE && kind.equals(gone));
        if (hoarded || hands == Hands.SHARED || (hands != Hands.EMPTY && random.nextBoolean())) {
          dealt.merge(hoarded ? hoarder : anybody(), Cards.of(kind), Cards::plus);
        }
      }
    }
    if (!add(position -> dealt.forEach(position::cards))) {
      Map<Player, Cards> fewer = new LinkedHashMap<>(dealt);
      fewer.computeIfPresent(
          hoarder, (player, hand) -> hand.with(Math.max(0, hand.count(gone) - 1), gone));
      add(position -> fewer.forEach(position::cards));
    }
  }

  /** Victory cards may win the game for the player on turn, who then gets none of the deck. */
  private void dealDeck() {
    List<Player> players = game.playersFrom(game.currentPlayer());
    List<Player> others = players.subList(1, players.size());
    List<DevelopmentCard> deck = game.deck();
    if (!deck.isEmpty() && !dealDeck(deck, players) && !dealDeck(deck, others)) {
      dealDeck(deck.subList(1, deck.size()), others);
    }
  }

  @CanIgnoreReturnValue
  private boolean dealDeck(List<DevelopmentCard> deck, List<Player> players) {
    return add(
        position -> {
          for (int i = 0; i < deck.size(); i++) {
            position.developmentCards(players.get(i % players.size()), deck.get(i));
          }
        });
  }

  /** Places a supply in rounds, as each round of roads opens places for the next. */
  private void useUp(Player player, Piece piece) {
    while (game.piecesLeft(player, piece) > 0) {
      List<Place> places = new ArrayList<>();
      for (Place place : shuffledPlaces(piece)) {
        if (places.size() < game.piecesLeft(player, piece) && fits(player, piece, place, places)) {
          places.add(place);
        }
      }
      if (places.isEmpty()) {
        return;
      } else if (!place(player, piece, places)) {
        place(player, piece, places.subList(1, places.size()));
        return;
      }
    }
  }

  @CanIgnoreReturnValue
  private boolean place(Player player, Piece piece, List<Place> places) {
    return add(position -> position.place(player, piece, places.toArray(Place[]::new)));
  }

  private List<Place> shuffledPlaces(Piece piece) {
    Board board = game.board();
    List<Place> places = new ArrayList<>(board.corners());
    places.addAll(board.sides());
    places.removeIf(place -> !piece.site().isInstance(place) || game.pieceAt(place).isPresent());
    Collections.shuffle(places, random);
    return places;
  }

  /** A position's buildings need no road, which saves looking for room along one. */
  private boolean fits(Player player, Piece piece, Place place, List<Place> taken) {
    if (!(place instanceof Corner corner)) {
      return game.canPlace(player, piece, place);
    }
    Board board = game.board();
    return board.hexesAt(corner).stream().anyMatch(hex -> board.token(hex).isPresent())
        && board.neighbors(corner).stream()
            .noneMatch(next -> taken.contains(next) || game.pieceAt(next).isPresent());
  }

  private Player anybody() {
    return game.players().get(random.nextInt(game.players().size()));
  }

  private static void placeAll(Position position, List<PlacedPiece> pieces) {
    pieces.forEach(piece -> position.place(piece.owner(), piece.piece(), piece.place()));
  }
}
