package io.github.catanengine.variants.proof;

import static io.github.catanengine.cards.Resource.LUMBER;
import static io.github.catanengine.cards.Resource.WOOL;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.ArrayList;
import java.util.List;

/**
 * A taste of a seafaring expansion: sea around the island, and ships that count for Longest Road.
 * Once a turn, the ship at the open end of a line may sail to a neighbouring side.
 */
public final class Ships extends Variant {
  public static final VariantFactory FACTORY =
      new VariantFactory("ships", "Ships on a sea around the island.", Ships::new) {};
  static final Terrain SEA = Terrain.water("sea");
  static final Piece SHIP = Piece.route("ship");
  private static final StateKey<Boolean> HAS_SAILED = StateKey.of("has-sailed", Form.FLAG);

  record Launch(Player player, Side side) implements Action {}

  record Sail(Player player, Side from, Side to) implements Action {}

  record WindChanged(boolean spent) implements Event {}

  private Ships(Settings settings) {
    super(settings);
  }

  @Override
  public void equip(Equipment box) {
    box.addTerrain(SEA);
    box.addPieces(15, SHIP);
    box.changeBoard(
        (island, random) -> {
          Board.Builder board = island.toBuilder();
          for (Hex hex : island.hexes()) {
            for (Direction direction : Direction.OF_SIDES) {
              hex.neighbor(direction)
                  .filter(next -> !island.contains(next))
                  .ifPresent(next -> board.hex(next, SEA));
            }
          }
          return board.build();
        });
  }

  @Override
  public void define(Rules rules) {
    Board board = rules.board();
    List<Side> lanes =
        board.hexesOf(SEA).stream().flatMap(hex -> hex.sides().stream()).distinct().toList();
    List<Side> dry = board.sides().stream().filter(side -> !lanes.contains(side)).toList();
    rules.require(
        SHIP,
        dry,
        Requirement.of(
            Refusal.Code.named("not-at-sea"), (game, ship) -> false, "a ship needs water"));
    rules.cost(SHIP, (game, player, usual) -> Cards.of(LUMBER, WOOL));
    rules.routeJoin(
        (game, corner, one, other) ->
            one.piece().equals(other.piece()) || isPort(game, one.owner(), corner));
    rules.publicState(HAS_SAILED, false);
    rules
        .publicEvent(
            Codec.of(
                "wind-changed",
                WindChanged.class,
                WindChanged::new,
                Field.of("spent", Form.FLAG, WindChanged::spent)))
        .changes(HAS_SAILED, (before, wind) -> wind.spent());
    rules.on(
        TurnEnded.class,
        (table, ended) -> {
          if (table.state(HAS_SAILED)) {
            table.emit(new WindChanged(false));
          }
        });
    defineLaunch(rules, lanes);
    defineSail(rules, lanes);
  }

  private static void defineLaunch(Rules rules, List<Side> lanes) {
    rules
        .action(
            Codec.of(
                "ship",
                Launch.class,
                Launch::new,
                Field.player(),
                Field.of("side", Form.SIDE, Launch::side)))
        .during(Phase.MAIN)
        .listed(player -> lanes.stream().map(side -> new Launch(player, side)).toList())
        .require(
            Requirement.of(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, ship) -> game.hand(ship.player()).contains(game.cost(ship.player(), SHIP)),
                "a ship costs lumber and wool"))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, ship) ->
                    game.turn().allows(Turn.Right.BUILD)
                        && game.canPlace(ship.player(), SHIP, ship.side()),
                "no ship can be built there now"))
        .require(
            Requirement.of(
                Refusal.Code.NOT_CONNECTED,
                (game, ship) -> mooredEnds(game, ship.player(), ship.side(), ship.side()) > 0,
                "a ship continues a building or a ship"))
        .does(
            (table, ship) -> {
              table.payForPurchase(table.cost(ship.player(), SHIP));
              table.place(ship.player(), SHIP, ship.side());
            });
  }

  private static void defineSail(Rules rules, List<Side> lanes) {
    List<List<Side>> hops = new ArrayList<>();
    for (Side from : lanes) {
      for (Corner end : from.corners()) {
        rules.board().sidesAt(end).stream()
            .filter(to -> !to.equals(from) && lanes.contains(to))
            .forEach(to -> hops.add(List.of(from, to)));
      }
    }
    rules
        .action(
            Codec.of(
                "sail",
                Sail.class,
                Sail::new,
                Field.player(),
                Field.of("from", Form.SIDE, Sail::from),
                Field.of("to", Form.SIDE, Sail::to).after("to")))
        .during(Phase.MAIN)
        .listed(
            player -> hops.stream().map(hop -> new Sail(player, hop.get(0), hop.get(1))).toList())
        .require(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, sail) -> isShip(game, sail.player(), sail.from()) && !game.state(HAS_SAILED),
                "one own ship may sail each turn"))
        .require(
            Requirement.of(
                Refusal.Code.NOT_CONNECTED,
                (game, sail) ->
                    hops.contains(List.of(sail.from(), sail.to()))
                        && game.pieceAt(sail.to()).isEmpty()
                        && mooredEnds(game, sail.player(), sail.from(), sail.from()) < 2
                        && mooredEnds(game, sail.player(), sail.to(), sail.from()) > 0,
                "the last ship of a line sails to a free side next to it, and stays connected"))
        .does(
            (table, sail) -> {
              table.movePiece(sail.from(), sail.to());
              table.emit(new WindChanged(true));
            });
  }

  /** Counts the ends of a side at which a player has a building or a ship, leaving one ship out. */
  private static long mooredEnds(Game game, Player player, Side side, Side leftOut) {
    return side.corners().stream()
        .filter(
            end ->
                isPort(game, player, end)
                    || game.board().sidesAt(end).stream()
                        .anyMatch(next -> !next.equals(leftOut) && isShip(game, player, next)))
        .count();
  }

  private static boolean isShip(Game game, Player player, Side side) {
    return game.pieceAt(side)
        .filter(placed -> placed.piece().equals(SHIP) && placed.owner().equals(player))
        .isPresent();
  }

  private static boolean isPort(Game game, Player player, Corner corner) {
    return game.pieceAt(corner).filter(placed -> placed.owner().equals(player)).isPresent();
  }
}
