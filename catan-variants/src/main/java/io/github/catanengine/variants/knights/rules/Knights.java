package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Refusals;
import java.util.function.Function;

/** Where knights stand, and the conditions that their actions share. */
public final class Knights {
  private static final Wording JUST_ACTIVATED =
      Wording.of(
          "cities-and-knights/just-activated", "the knight on {corner} was activated in this turn");
  private static final Wording INACTIVE =
      Wording.of("cities-and-knights/inactive", "the knight on {corner} is inactive");

  private static final Requirement<Player> HAS_AN_ACTIVE_ONE =
      Requirement.of(
          Refusals.KNIGHT_NOT_READY,
          (game, player) ->
              game.survey().corners(Markers.ACTIVE).meets(game.survey().corners(player)),
          Wording.of("cities-and-knights/no-active-knight", "{player} has no active knight"),
          player -> player);

  private Knights() {}

  /** Returns the corners with a player's knights. */
  public static Places<Corner> of(PublicGame game, Player player) {
    Survey board = game.survey();
    return board
        .corners(player, Rank.BASIC.piece())
        .or(board.corners(player, Rank.STRONG.piece()))
        .or(board.corners(player, Rank.MIGHTY.piece()));
  }

  /** Returns the corners with a player's inactive knights. */
  public static Places<Corner> inactive(PublicGame game, Player player) {
    return of(game, player).minus(game.survey().corners(Markers.ACTIVE));
  }

  /** Returns the corners with a player's knights that have been active since before this turn. */
  static Places<Corner> ready(PublicGame game, Player player) {
    Survey board = game.survey();
    return board
        .corners(Markers.ACTIVE)
        .and(board.corners(player))
        .minus(board.corners(Markers.NEWLY_ACTIVE));
  }

  /** Returns the rank of the knight on a corner, where there must be one. */
  static Rank rank(PublicGame game, Corner corner) {
    return Rank.of(game.pieceAt(corner).orElseThrow().piece()).orElseThrow();
  }

  /** Returns the corners that a player's roads and ships touch. */
  public static Places<Corner> waysides(PublicGame game, Player player) {
    Places<Side> ways = game.survey().sides(player, Piece.ROAD);
    for (Piece kind : game.pieceKinds()) {
      if (kind.isRoute()) {
        ways = ways.or(game.survey().sides(player, kind));
      }
    }
    return ways.corners();
  }

  /** Returns the condition that an action names a knight of its player's. */
  public static <A extends Action> Requirement<A> own(Function<A, Corner> corner) {
    return Requirement.of(
        Refusals.NO_KNIGHT,
        (game, action) -> of(game, action.player()).contains(corner.apply(action)),
        Wording.of("cities-and-knights/no-knight", "{player} has no knight on {corner}"),
        action -> action.player(),
        corner);
  }

  /** Makes an action one that a ready knight takes, in a turn that is more than a special build. */
  static <A extends Action> ActionRule<A> deed(ActionRule<A> rule, Function<A, Corner> corner) {
    return rule.during(Phase.MAIN)
        .when(HAS_AN_ACTIVE_ONE)
        .when(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, player) -> game.allows(Turn.Right.PLAY_CARD),
                Wording.of("cities-and-knights/knights-rest", "no knight may act in this turn")))
        .require(own(corner))
        .require(
            Requirement.explained(
                Refusals.KNIGHT_NOT_READY,
                (game, action) -> ready(game, action.player()).contains(corner.apply(action)),
                (game, action) ->
                    (game.isMarked(Markers.ACTIVE, corner.apply(action))
                            ? JUST_ACTIVATED
                            : INACTIVE)
                        .with(corner.apply(action)),
                JUST_ACTIVATED,
                INACTIVE));
  }
}
