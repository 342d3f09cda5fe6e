package io.github.catanengine.examples.docs;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.seafarers.BuildShip;
import io.github.catanengine.variants.seafarers.Cloth;
import io.github.catanengine.variants.seafarers.Scenarios;
import io.github.catanengine.variants.seafarers.Seafarers;

/** The example of the page about Seafarers. */
public final class PlayingSeafarers {
  private PlayingSeafarers() {}

  /** Runs it. */
  public static void main(String[] args) {
    // snippet seafarers
    GameConfig config =
        GameConfig.builder()
            .players("red", "blue", "white")
            .addVariant(Seafarers.of(Scenarios.CLOTH).with(Cloth.FIRST_RESERVE, 6))
            .build();
    Player red = config.player("red");
    GameState game =
        Position.of(config)
            .place(red, Piece.SETTLEMENT, Corner.parse("b3.N"))
            .place(red, Seafarers.SHIP, Side.parse("b3.NE"))
            .cards(red, Cards.of(Resource.LUMBER, Resource.WOOL))
            .afterRoll(red)
            .build();

    game = game.apply(BuildShip.of(red, Side.parse("b3.E"))).state();
    System.out.println(game.count(Cloth.BOLTS, red)); // 1
    // end snippet
  }
}
