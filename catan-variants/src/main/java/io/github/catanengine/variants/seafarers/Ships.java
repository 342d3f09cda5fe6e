package io.github.catanengine.variants.seafarers;

import static io.github.catanengine.variants.seafarers.Seafarers.SHIP;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import java.util.Optional;
import java.util.function.Function;

/** Building ships, and where they may lie. */
final class Ships {
  private static final Wording NOT_CONNECTED =
      Wording.of("seafarers/not-connected", "no building or ship of {player}'s leads to {side}");
  private static final Wording NOT_CONNECTED_SETUP =
      Wording.of(
          "seafarers/not-connected.setup", "{side} does not touch the settlement on {corner}");

  static final Codec<BuildShip> BUILD = Codec.of(BuildShip.class).named("ship");

  private Ships() {}

  static void define(Rules rules, Chart chart) {
    rules.joinOnlyAtBuildings(SHIP);
    rules.require(
        SHIP,
        chart.hexes().sides().minus(chart.lanes()),
        onLane(chart, (PlacedPiece ship) -> (Side) ship.place()));
    ActionRule<BuildShip> build =
        rules.action(BUILD).during(Phase.MAIN).answers(Step.FREE_ROAD).buys(SHIP).when(inSupply());
    requireBerth(build, chart, BuildShip::side)
        .require(
            Requirement.explained(
                Refusal.Code.NOT_CONNECTED,
                (game, ship) -> buildable(game, ship.player()).contains(ship.side()),
                (game, ship) ->
                    game.setupSettlement()
                        .map(corner -> NOT_CONNECTED_SETUP.with(ship.side(), corner))
                        .orElseGet(() -> NOT_CONNECTED.with(ship.player(), ship.side())),
                NOT_CONNECTED,
                NOT_CONNECTED_SETUP))
        .listed()
        .generates((game, player, forms) -> list(game, player, chart, forms))
        .does((table, ship) -> table.place(ship.player(), SHIP, ship.side()));
    rules
        .notation()
        .check(
            "ships",
            (game, line) -> {
              Player player = line.read(Form.PLAYER);
              line.compare(player + "'s ships", of(game, player).size(), line.read(Form.COUNT));
            });
  }

  static Places<Side> of(PublicGame game, Player player) {
    return game.survey().sides(player, SHIP);
  }

  static Requirement<Player> inSupply() {
    return Requirement.of(
        Refusal.Code.NO_PIECE_LEFT,
        (game, player) -> game.piecesLeft(player, SHIP) > 0,
        Wording.of("seafarers/no-ship-left", "{player} has no ship left"),
        player -> player);
  }

  private static Places<Side> buildable(Game game, Player player) {
    Survey survey = game.survey();
    Optional<Corner> starting = game.setupSettlement();
    return starting.isPresent()
        ? survey.of(starting.get()).sides()
        : survey.onward(player, of(game, player));
  }

  /** Returns the sides that can take a ship, unless another variant forbids it. */
  static Places<Side> berths(Survey survey, Chart chart, Places<Side> besidePirate) {
    return chart.lanesIn(survey).and(survey.freeSides()).minus(besidePirate);
  }

  private static void list(Game game, Player player, Chart chart, Listing<BuildShip> forms) {
    Survey survey = game.survey();
    Places<Side> sites = buildable(game, player).and(berths(survey, chart, besidePirate(survey)));
    forms.addEach(survey.permitted(player, SHIP, sites));
  }

  /** Adds the conditions on any side where a ship is put. */
  static <A extends Action> ActionRule<A> requireBerth(
      ActionRule<A> rule, Chart chart, Function<A, Side> side) {
    return rule.require(
            Requirement.of(
                Refusal.Code.OCCUPIED,
                (game, action) -> game.survey().freeSides().contains(side.apply(action)),
                Wording.of("seafarers/side-taken", "{side} is taken"),
                side))
        .require(onLane(chart, side))
        .require(clearOfPirate(side))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, action) ->
                    !game.survey()
                        .permitted(action.player(), SHIP, game.survey().of(side.apply(action)))
                        .isEmpty(),
                Wording.of(
                    "seafarers/ship-kept-off", "a variant keeps {player}'s ships off {side}"),
                action -> action.player(),
                side));
  }

  private static <T> Requirement<T> onLane(Chart chart, Function<T, Side> side) {
    return Requirement.of(
        Seafarers.NOT_A_LANE,
        (game, subject) -> chart.lanesIn(game.survey()).contains(side.apply(subject)),
        Wording.of("seafarers/not-a-lane", "{side} is neither beside the sea nor along the frame"),
        side);
  }

  static <A> Requirement<A> clearOfPirate(Function<A, Side> side) {
    return Requirement.of(
        Seafarers.BESIDE_PIRATE,
        (game, action) -> !besidePirate(game.survey()).contains(side.apply(action)),
        Wording.of("seafarers/beside-pirate", "{side} is a side of the pirate's hex"),
        side);
  }

  static Places<Side> besidePirate(Survey survey) {
    return survey.hexes(Seafarers.PIRATE).sides();
  }
}
