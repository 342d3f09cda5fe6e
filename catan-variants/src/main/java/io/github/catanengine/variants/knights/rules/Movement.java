package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.MoveKnight;
import io.github.catanengine.variants.knights.actions.Retreat;
import io.github.catanengine.variants.knights.events.KnightDisplaced;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Steps;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Knights that move along their owner's roads and ships, displace weaker ones, and retreat. */
public final class Movement {
  private static final Wording NO_WAY =
      Wording.of(
          "cities-and-knights/no-way",
          "no open way of {player} leads from {from:corner} on to {to:corner}");

  private Movement() {}

  /** Adds the move and the retreat. */
  public static void define(Rules rules) {
    rules.event(KnightDisplaced.class);
    Knights.deed(Declare.action(rules, "move-knight", MoveKnight.class), MoveKnight::from)
        .require(reaches((game, move) -> move.from(), MoveKnight::to))
        .require(
            Requirement.of(
                Refusal.Code.OCCUPIED,
                (game, move) -> mayEnter(game, move.player(), move.from(), move.to()),
                Wording.of(
                    "cities-and-knights/cannot-displace",
                    "{corner} is neither empty nor held by a weaker opposing knight"),
                MoveKnight::to))
        .generates(Movement::listMoves)
        .does(Movement::move);
    rules.step(Steps.RETREAT).holdsAwards();
    Declare.action(rules, "retreat", Retreat.class)
        .answers(Steps.RETREAT)
        .require(reaches((game, retreat) -> Tasks.place(game, Corner.class), Retreat::corner))
        .require(
            Requirement.of(
                Refusal.Code.OCCUPIED,
                (game, retreat) -> game.pieceAt(retreat.corner()).isEmpty(),
                Wording.of("cities-and-knights/retreat-occupied", "{corner} is not empty"),
                Retreat::corner))
        .generates(Declare.onEach(Movement::refuges))
        .does(
            (table, retreat) -> Knight.due(table).place(table, retreat.player(), retreat.corner()));
  }

  /**
   * Returns the other corners to which a player's ways lead from one. A way stops at an opposing
   * piece, and changes between road and ship only at a building of the player's.
   */
  private static Places<Corner> reach(PublicGame game, Player player, Corner from) {
    Survey board = game.survey();
    Places<Corner> stops = board.blocked(player);
    Places<Corner> reached = board.of(from);
    Places<Corner> starts = reached;
    while (!starts.isEmpty()) {
      Places<Corner> before = reached;
      for (Piece kind : game.pieceKinds()) {
        if (kind.isRoute()) {
          reached = reached.or(board.reach(starts, board.sides(player, kind), stops));
        }
      }
      starts = reached.minus(before).and(board.buildings(player));
    }
    return reached.without(from);
  }

  private static <A extends Action> Requirement<A> reaches(
      BiFunction<Game, A, Corner> from, Function<A, Corner> to) {
    return Requirement.explained(
        Refusal.Code.NOT_CONNECTED,
        (game, action) ->
            reach(game, action.player(), from.apply(game, action)).contains(to.apply(action)),
        (game, action) -> NO_WAY.with(action.player(), from.apply(game, action), to.apply(action)),
        NO_WAY);
  }

  private static boolean mayEnter(PublicGame game, Player player, Corner from, Corner to) {
    PlacedPiece there = game.pieceAt(to).orElse(null);
    if (there == null) {
      return true;
    }
    Rank rank = Rank.of(there.piece()).orElse(null);
    return rank != null
        && !there.owner().equals(player)
        && rank.strength() < Knights.rank(game, from).strength();
  }

  private static void listMoves(Game game, Player player, Listing<MoveKnight> moves) {
    for (Corner from : Knights.ready(game, player)) {
      Places<Corner> reached = reach(game, player, from);
      Places<Corner> opposed = reached.and(game.survey().blocked(player));
      moves.addEach(
          reached
              .and(game.survey().freeCorners())
              .or(opposed.filter(to -> mayEnter(game, player, from, to))),
          from);
    }
  }

  private static void move(Table table, MoveKnight move) {
    if (table.pieceAt(move.to()).isPresent()) {
      displace(table, move.to());
    }
    table.unmark(Markers.ACTIVE, move.from());
    table.movePiece(move.from(), move.to());
  }

  /** Lifts a knight and makes its retreat due. With nowhere to go, it stays in the supply. */
  public static void displace(Table table, Corner corner) {
    Player owner = table.pieceAt(corner).orElseThrow().owner();
    table.emit(KnightDisplaced.of(owner, corner));
    if (table.players().contains(owner)) {
      table.schedule(
          List.of(Knight.on(table, corner).task(Steps.RETREAT, owner).withPlace(corner)));
    }
    table.removePiece(corner);
  }

  private static Places<Corner> refuges(Game game, Player player) {
    return reach(game, player, Tasks.place(game, Corner.class)).and(game.survey().freeCorners());
  }
}
