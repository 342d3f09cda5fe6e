package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.events.RobberSkipped;
import io.github.catanengine.model.Marker;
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
import io.github.catanengine.variants.knights.actions.Chase;
import io.github.catanengine.variants.knights.events.ChaseStarted;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.seafarers.MovePirate;
import io.github.catanengine.variants.seafarers.Seafarers;
import java.util.List;
import java.util.function.Function;

/** A knight drives the robber, or the pirate, from a hex that it touches. */
public final class Chasing {
  private static final Wording FAR_FROM_ROBBER =
      Wording.of(
          "cities-and-knights/far-from-robber", "the knight on {corner} is not beside the robber");
  private static final Wording FAR_FROM_BOTH =
      Wording.of(
          "cities-and-knights/far-from-robber-and-pirate",
          "the knight on {corner} is not beside the robber or the pirate");

  /** On the knight until the piece that it chases has moved. Only a game with a pirate needs it. */
  private static final Marker CHASER = Marker.onPiece("chasing").forATurn();

  private final boolean hasPirate;

  private Chasing(boolean hasPirate) {
    this.hasPirate = hasPirate;
  }

  /** Adds the chase. */
  public static void define(Rules rules) {
    Chasing chasing = new Chasing(Seafaring.isIn(rules));
    rules.event(ChaseStarted.class);
    Knights.deed(Declare.action(rules, "chase", Chase.class), Chase::corner)
        .when(Barbarians.ROBBER_IS_FREE)
        .require(
            Requirement.of(
                Refusal.Code.ROBBER_HEX,
                (game, chase) -> chasing.chasers(game, chase.player()).contains(chase.corner()),
                chasing.hasPirate ? FAR_FROM_BOTH : FAR_FROM_ROBBER,
                Chase::corner))
        .generates(Declare.onEach(chasing::chasers))
        .does(chasing::chase);
    if (chasing.hasPirate) {
      rules.marker(CHASER);
      onlyIfChased(
          rules,
          MoveRobber.class,
          Wording.of(
              "cities-and-knights/chaser-far-from-robber",
              "the knight that gives chase is not beside the robber"),
          Chasing::besideRobber);
      onlyIfChased(
          rules,
          MovePirate.class,
          Wording.of(
              "cities-and-knights/chaser-far-from-pirate",
              "the knight that gives chase is not beside the pirate"),
          Chasing::besidePirate);
      rules.on(RobberSkipped.class, (table, skipped) -> giveUp(table));
    }
  }

  private Places<Corner> chasers(Game game, Player player) {
    Places<Corner> ready = Knights.ready(game, player);
    if (ready.isEmpty()) {
      return ready;
    }
    return ready.and(hasPirate ? besideRobber(game).or(besidePirate(game)) : besideRobber(game));
  }

  private static Places<Corner> besideRobber(PublicGame game) {
    Survey board = game.survey();
    return game.isRobberOnBoard() ? board.of(game.robber()).corners() : board.of(List.of());
  }

  private static Places<Corner> besidePirate(PublicGame game) {
    return game.survey().hexes(Seafarers.PIRATE).corners();
  }

  private void chase(Table table, Chase chase) {
    table.emit(ChaseStarted.of(chase.player(), chase.corner()));
    table.unmark(Markers.ACTIVE, chase.corner());
    if (hasPirate) {
      giveUp(table); // A house rule may have answered an earlier chase with neither piece.
      table.mark(CHASER, chase.corner());
    }
    table.activateRobber();
  }

  /** Keeps a piece from answering a chase by a knight that is not beside it. */
  private static <A extends Action> void onlyIfChased(
      Rules rules, Class<A> move, Wording otherwise, Function<PublicGame, Places<Corner>> beside) {
    rules.require(
        move,
        Requirement.of(
            Refusal.Code.ROBBER_HEX,
            (game, action) -> {
              Places<Corner> chaser = game.survey().corners(CHASER);
              return chaser.isEmpty()
                  || !game.phase().equals(Phase.ROBBER)
                  || chaser.meets(beside.apply(game));
            },
            otherwise));
    rules.replace(
        move,
        (table, action, usual) -> {
          usual.run();
          giveUp(table);
        });
  }

  private static void giveUp(Table table) {
    table.survey().corners(CHASER).forEach(knight -> table.unmark(CHASER, knight));
  }
}
