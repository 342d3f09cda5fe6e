package io.github.catanengine.variants.knights.cards;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.internal.OpenRoutes;
import io.github.catanengine.variants.knights.actions.PlayDiplomat;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Knights;
import io.github.catanengine.variants.knights.rules.Seafaring;
import io.github.catanengine.variants.knights.rules.Tasks;
import io.github.catanengine.variants.seafarers.BuildShip;
import io.github.catanengine.variants.seafarers.Seafarers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Diplomat: return anybody's open road or ship to their supply. If it was yours, you may build one
 * of its kind for free on another side.
 */
final class Diplomat {
  /** For each kind of piece that it removes, the step in which an own one is built again. */
  private final Map<Piece, Step> rebuilding = new LinkedHashMap<>();

  private Diplomat() {}

  static void define(Rules rules) {
    Diplomat diplomat = new Diplomat();
    diplomat.removes(rules, Piece.ROAD, Steps.DIPLOMAT_ROAD, BuildRoad.class, BuildRoad::side);
    rules.step(Steps.DIPLOMAT_SHIP);
    if (Seafaring.isIn(rules)) {
      diplomat.removes(
          rules, Seafarers.SHIP, Steps.DIPLOMAT_SHIP, BuildShip.class, BuildShip::side);
    }
    Play.card(rules, ProgressCard.DIPLOMAT, PlayDiplomat.class, diplomat::play)
        .require(
            Requirement.of(
                Refusals.WRONG_TARGET,
                (game, play) -> diplomat.isOpen(game, play.side()),
                Wording.of(
                    "cities-and-knights/nothing-open", "nothing that is open lies on {side}"),
                PlayDiplomat::side))
        .generates(diplomat::list);
  }

  private <A extends Action> void removes(
      Rules rules, Piece kind, Step step, Class<A> building, Function<A, Side> side) {
    rebuilding.put(kind, step);
    rules.step(step).answeredBy(building).holdsAwards();
    rules.require(
        building,
        Requirement.of(
            Refusals.WRONG_TARGET,
            (game, action) ->
                !Tasks.isDue(game, step)
                    || !Tasks.place(game, Side.class).equals(side.apply(action)),
            Wording.of(
                "cities-and-knights/diplomat-same-side",
                "the Diplomat's {piece} must go on another side"),
            action -> kind));
  }

  /** A player's buildings and knights hold their roads, and apart from those their ships. */
  private static Places<Side> open(Game game, Player owner, Piece kind) {
    Places<Corner> posts = game.survey().buildings(owner).or(Knights.of(game, owner));
    return OpenRoutes.of(game.survey(), game.survey().sides(owner, kind), posts);
  }

  private boolean isOpen(Game game, Side side) {
    return game.pieceAt(side)
        .filter(route -> rebuilding.containsKey(route.piece()))
        .filter(route -> open(game, route.owner(), route.piece()).contains(side))
        .isPresent();
  }

  private void list(Game game, Player player, Listing<PlayDiplomat> forms) {
    for (Player owner : Iterables.concat(game.players(), game.neutrals())) {
      rebuilding.keySet().forEach(kind -> forms.addEach(open(game, owner, kind)));
    }
  }

  private void play(Table table, PlayDiplomat play) {
    PlacedPiece route = table.pieceAt(play.side()).orElseThrow();
    if (route.owner().equals(play.player())) {
      Step step = requireNonNull(rebuilding.get(route.piece()));
      table.schedule(List.of(Task.of(step, play.player()).withPlace(play.side())));
    }
    table.removePiece(play.side());
  }
}
