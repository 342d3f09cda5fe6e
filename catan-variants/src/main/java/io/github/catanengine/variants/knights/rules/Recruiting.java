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
import io.github.catanengine.variants.knights.actions.RecruitKnight;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Steps;

/** Putting a new knight on an empty corner of land beside one's road or ship. */
public final class Recruiting {
  private static final Wording NO_KNIGHT_LEFT =
      Wording.of("cities-and-knights/no-knight-left", "{player} has no {piece} left");

  static final Cards PRICE = Cards.of(Resource.WOOL, Resource.ORE);

  private static final Knight BOUGHT = new Knight(Rank.BASIC, false);

  private Recruiting() {}

  /** Adds the purchase, which also places the knight that a Deserter brings. */
  public static void define(Rules rules) {
    Declare.action(rules, "recruit", RecruitKnight.class)
        .during(Phase.MAIN)
        .answers(Steps.DESERTER_KNIGHT)
        .buys(Rank.BASIC.piece())
        .when(
            Requirement.explained(
                Refusal.Code.NO_PIECE_LEFT,
                (game, player) -> game.piecesLeft(player, piece(game)) > 0,
                (game, player) -> NO_KNIGHT_LEFT.with(player, piece(game)),
                NO_KNIGHT_LEFT))
        .require(
            Requirement.of(
                Refusal.Code.OCCUPIED,
                (game, recruit) -> game.pieceAt(recruit.corner()).isEmpty(),
                Wording.of("cities-and-knights/recruit-occupied", "{corner} is not empty"),
                RecruitKnight::corner))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ON_LAND,
                (game, recruit) -> game.survey().land().corners().contains(recruit.corner()),
                Wording.of("cities-and-knights/recruit-not-on-land", "{corner} touches no land"),
                RecruitKnight::corner))
        .require(
            Requirement.of(
                Refusal.Code.NOT_CONNECTED,
                (game, recruit) ->
                    Knights.waysides(game, recruit.player()).contains(recruit.corner()),
                Wording.of(
                    "cities-and-knights/recruit-not-connected",
                    "no road of {player} touches {corner}"),
                RecruitKnight::player,
                RecruitKnight::corner))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, recruit) -> sites(game, recruit.player()).contains(recruit.corner()),
                Wording.of(
                    "cities-and-knights/recruit-forbidden",
                    "a variant allows no knight on {corner}"),
                RecruitKnight::corner))
        .generates(Declare.onEach(Recruiting::sites))
        .does((table, recruit) -> knight(table).place(table, recruit.player(), recruit.corner()));
  }

  private static Knight knight(PublicGame game) {
    return Tasks.isDue(game, Steps.DESERTER_KNIGHT) ? Knight.due(game) : BOUGHT;
  }

  private static Piece piece(PublicGame game) {
    return knight(game).rank().piece();
  }

  private static Places<Corner> sites(Game game, Player player) {
    Survey board = game.survey();
    Places<Corner> empty = Knights.waysides(game, player).and(board.freeCorners());
    return board.permitted(player, piece(game), empty.and(board.land().corners()));
  }
}
