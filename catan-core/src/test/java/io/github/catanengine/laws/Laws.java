package io.github.catanengine.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What holds at every step of every game, whatever its variants. */
public final class Laws {
  private Laws() {}

  /** Returns all resource cards: in the bank, in the hands and in some open piles. */
  public static Cards resourceCards(GameState game, List<Pile> piles) {
    Cards all = game.bank();
    for (Player player : game.players()) {
      assertThat(game.handSize(player)).isEqualTo(game.hand(player).size());
      all = all.plus(game.hand(player));
    }
    for (Pile pile : piles) {
      all = all.plus(game.cardsIn(pile));
    }
    return all;
  }

  /** Counts each kind of development card: in the deck, held and played. */
  public static Map<DevelopmentCard, Integer> developmentCards(GameState game) {
    Map<DevelopmentCard, Integer> all = new HashMap<>();
    game.deck().forEach(card -> all.merge(card, 1, Integer::sum));
    for (Player player : game.players()) {
      game.developmentCards(player).forEach(card -> all.merge(card, 1, Integer::sum));
      for (DevelopmentCard card : game.developmentCardKinds()) {
        all.merge(card, game.played(player, card), Integer::sum);
      }
    }
    return all;
  }

  /** Counts each kind of a player's pieces: on the board and in the supply. */
  public static Map<Piece, Integer> pieces(GameState game, Player player) {
    Map<Piece, Integer> all = new HashMap<>();
    for (Piece piece : game.pieceKinds()) {
      assertThat(game.piecesLeft(player, piece)).isNotNegative();
      all.put(piece, game.piecesLeft(player, piece));
    }
    for (PlacedPiece placed : game.pieces()) {
      all.merge(placed.piece(), placed.owner().equals(player) ? 1 : 0, Integer::sum);
    }
    return all;
  }

  /** Checks that a player's list is, in order, the numbered actions that {@code check} allows. */
  public static void assertListAgreesWithCheck(GameState game, ActionIndex index, Player player) {
    List<Action> allowed =
        IntStream.range(0, index.size())
            .mapToObj(move -> index.action(player, move))
            .filter(action -> game.check(action).isEmpty())
            .toList();
    assertThat(game.legalActions(player)).as("%s's list in %s", player, game).isEqualTo(allowed);
  }

  /** Checks that an action is refused alike by {@code check} and both faces, changing nothing. */
  public static void assertRefusedHarmlessly(GameState game, Action action) {
    Refusal refusal = game.check(action).orElseThrow();
    Playout playout = game.playout();
    GameState copy = playout.state();
    assertThat(catchThrowableOfType(RefusedException.class, () -> game.apply(action)).refusal())
        .isEqualTo(refusal);
    assertThat(catchThrowableOfType(RefusedException.class, () -> playout.apply(action)).refusal())
        .isEqualTo(refusal);
    assertThat(playout.state()).isEqualTo(copy);
    assertThat(game).isEqualTo(copy);
  }
}
