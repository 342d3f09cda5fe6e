package fairground;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;

/**
 * Takes words that were free in 1.0.0 and that the library may want for itself: {@code ship},
 * {@code resign}, {@code sea}, {@code gold}, {@code pirate} and {@code paper}.
 */
public final class Ferries extends Variant {
  static final Terrain SEA = Terrain.water("sea");
  static final Terrain GOLD = Terrain.producing("gold", Resource.named("paper"));
  static final Piece SHIP = Piece.route("ship");
  static final Phase PIRATE = Phase.named("pirate");

  record Launch(Player player, Side side) implements Action {}

  record Resign(Player player) implements Action {}

  private Ferries(Settings settings) {
    super(settings);
  }

  @Override
  public void equip(Equipment box) {
    box.addTerrain(SEA);
    box.addTerrain(GOLD);
    box.addResources(10, GOLD.resource().orElseThrow());
    box.addPieces(4, SHIP);
    box.conflictsWith("five-six");
    box.changeBoard(
        (board, random) -> {
          List<Hex> forests = board.hexesOf(Terrain.FOREST);
          Hex mine = forests.get(random.nextInt(forests.size()));
          return board.toBuilder().hex(mine, GOLD, 5).hex(Hex.parse("f4"), SEA).build();
        });
  }

  @Override
  public void define(Rules rules) {
    List<Side> sides = rules.board().sides();
    rules.cost(SHIP, (game, player, usual) -> Cards.of(Resource.WOOL));
    rules.routeJoin(
        (game, corner, one, other) ->
            one.piece().equals(other.piece()) || game.pieceAt(corner).isPresent());
    rules
        .action(
            Codec.of(
                "ship",
                Launch.class,
                Launch::new,
                Field.player(),
                Field.of("side", Form.SIDE, Launch::side)))
        .during(Phase.MAIN)
        .listed(player -> sides.stream().map(side -> new Launch(player, side)).toList())
        .require(
            Requirement.of(
                Refusal.Code.named("no-berth"),
                (game, ship) ->
                    game.hand(ship.player()).contains(game.cost(ship.player(), SHIP))
                        && game.canPlace(ship.player(), SHIP, ship.side()),
                "no ship can be launched there"))
        .does(
            (table, ship) -> {
              table.payForPurchase(table.cost(ship.player(), SHIP));
              table.place(ship.player(), SHIP, ship.side());
              table.interrupt(PIRATE, List.of(ship.player()));
            });
    rules
        .action(Codec.of("resign", Resign.class, Resign::new, Field.player()))
        .during(PIRATE)
        .listed(player -> List.of(new Resign(player)))
        .does(
            (table, resign) -> {
              table.resume(PIRATE);
              table.activateRobber();
            });
  }

  /** Makes the variant by name. */
  public static final class Factory extends VariantFactory {
    public Factory() {
      super("ferries", "Ships that wake the robber.", Ferries::new);
    }
  }
}
