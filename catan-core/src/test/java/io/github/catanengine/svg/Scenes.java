package io.github.catanengine.svg;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Position;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Mark;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;
import java.util.function.Consumer;

/** Games to draw. */
final class Scenes {
  private Scenes() {}

  /** The first player has one piece of each kind, and the second some secret cards. */
  static GameState small(Resource secret, String... names) {
    GameConfig config = GameConfig.builder().players(names).board(NamedBoard.BEGINNER).build();
    Player first = config.players().get(0);
    Player second = config.players().get(1);
    return Position.of(config)
        .place(first, Piece.SETTLEMENT, Corner.parse("c3.N"))
        .place(first, Piece.CITY, Corner.parse("e4.S"))
        .place(first, Piece.ROAD, Side.parse("c3.NE"))
        .cards(second, Cards.of(2, secret))
        .developmentCards(second, DevelopmentCard.VICTORY_POINT)
        .build();
  }

  /** An odd board in the grid's corner, with every sort of thing that a variant can add. */
  static GameState exotic(List<String> names, Mark... marks) {
    return exotic(names, rules -> rules.marks(game -> List.of(marks)));
  }

  static GameState exotic(List<String> names, Consumer<Rules> drawing) {
    Terrain sea = Terrain.water("sea");
    Terrain gold = Terrain.numbered("gold");
    Resource spice = Resource.named("spice");
    List<Piece> pieces =
        List.of(
            Piece.route("ship"),
            Piece.building("tower", 1, 1),
            Piece.blocker("guard"),
            Piece.marker("flag", Hex.class));
    Variant variant =
        variant(
            box -> {
              box.seats(2, 15);
              box.addTerrain(sea);
              box.addTerrain(gold);
              box.addResources(9, spice);
              pieces.forEach(piece -> box.addPieces(1, piece));
            },
            drawing);
    Board board =
        Board.builder()
            .hex(Hex.parse("a1"), gold, 6)
            .hex(Hex.parse("a2"), sea)
            .hex(Hex.parse("b2"), Terrain.DESERT)
            .hex(Hex.parse("b4"), Terrain.HILLS, 12)
            .harbor(Side.parse("a1.W"), Harbor.of(spice))
            .harbor(Side.parse("a2.SW"), Harbor.ANY)
            .build();
    GameConfig config =
        GameConfig.builder().players(names).board(board).addVariant(variant).build();
    Player first = config.players().get(0);
    return Position.of(config)
        .place(first, pieces.get(0), Side.parse("a1.E"))
        .place(first, pieces.get(1), Corner.parse("a1.N"))
        .place(first, pieces.get(2), Corner.parse("b4.S"))
        .place(first, pieces.get(3), Hex.parse("b4"))
        .build();
  }

  private static Variant variant(Consumer<Equipment> equipment, Consumer<Rules> drawing) {
    final class Exotic extends Variant {
      Exotic(Settings settings) {
        super(settings);
      }

      @Override
      public void equip(Equipment box) {
        equipment.accept(box);
      }

      @Override
      public void define(Rules rules) {
        drawing.accept(rules);
      }
    }
    return new VariantFactory("exotic", "Adds one of everything.", Exotic::new) {}.create();
  }
}
