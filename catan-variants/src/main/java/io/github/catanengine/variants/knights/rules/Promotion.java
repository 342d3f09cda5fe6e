package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PromoteKnight;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import java.util.List;

/** Swapping a knight's piece for that of the next rank, once a turn for each knight. */
public final class Promotion {
  private static final Wording TOP_RANK =
      Wording.of("cities-and-knights/top-rank", "a mighty knight has the highest rank");
  private static final Wording NEEDS_POLITICS =
      Wording.of("cities-and-knights/needs-politics", "a mighty knight needs level 3 of politics");

  private static final Wording NO_STRONGER_KNIGHT_LEFT =
      Wording.of("cities-and-knights/no-stronger-knight-left", "{player} has no {piece} left");

  private Promotion() {}

  /** Adds the purchase, which also is the Smith's second promotion. */
  public static void define(Rules rules) {
    rules.marker(Markers.PROMOTED);
    Declare.action(rules, "promote", PromoteKnight.class)
        .during(Phase.MAIN)
        .answers(Steps.SECOND_PROMOTION)
        .buys(Cards.of(Resource.WOOL, Resource.ORE))
        .require(Knights.own(PromoteKnight::corner))
        .require(
            Requirement.of(
                Refusals.ALREADY_PROMOTED,
                (game, action) -> !game.isMarked(Markers.PROMOTED, action.corner()),
                Wording.of(
                    "cities-and-knights/already-promoted",
                    "the knight on {corner} was promoted in this turn"),
                action -> action.corner()))
        .require(
            Requirement.explained(
                Refusals.TOP_LEVEL,
                (game, action) ->
                    mayRise(game, action.player(), Knights.rank(game, action.corner())),
                (game, action) ->
                    (Knights.rank(game, action.corner()) == Rank.MIGHTY ? TOP_RANK : NEEDS_POLITICS)
                        .with(),
                TOP_RANK,
                NEEDS_POLITICS))
        .require(
            Requirement.explained(
                Refusal.Code.NO_PIECE_LEFT,
                (game, action) -> game.piecesLeft(action.player(), next(game, action)) > 0,
                (game, action) -> NO_STRONGER_KNIGHT_LEFT.with(action.player(), next(game, action)),
                NO_STRONGER_KNIGHT_LEFT))
        .generates(Declare.onEach(Promotion::candidates))
        .does(Promotion::promote);
  }

  private static boolean mayRise(PublicGame game, Player player, Rank rank) {
    return rank == Rank.BASIC
        || (rank == Rank.STRONG && Abilities.has(game, player, Area.POLITICS));
  }

  private static Piece next(PublicGame game, PromoteKnight action) {
    return above(Knights.rank(game, action.corner()));
  }

  private static Piece above(Rank rank) {
    return rank.next().orElseThrow().piece();
  }

  private static Places<Corner> candidates(Game game, Player player) {
    Survey board = game.survey();
    Places<Corner> candidates = board.of(List.<Corner>of());
    for (Rank rank : Rank.ALL) {
      if (mayRise(game, player, rank) && game.piecesLeft(player, above(rank)) > 0) {
        candidates = candidates.or(board.corners(player, rank.piece()));
      }
    }
    return candidates.isEmpty() ? candidates : candidates.minus(board.corners(Markers.PROMOTED));
  }

  private static void promote(Table table, PromoteKnight action) {
    table.swapPiece(action.corner(), next(table, action));
    table.mark(Markers.PROMOTED, action.corner());
  }
}
