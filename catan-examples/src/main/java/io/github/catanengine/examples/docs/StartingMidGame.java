package io.github.catanengine.examples.docs;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Position;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;

/** The example of a position. */
public final class StartingMidGame {
  private StartingMidGame() {}

  /** Builds a city in a game that has had no set-up. */
  public static void main(String[] args) {
    // snippet position
    GameConfig config =
        GameConfig.builder().players("red", "blue").board(NamedBoard.BEGINNER).build();
    Player red = config.player("red");
    GameState game =
        Position.of(config)
            .place(red, Piece.SETTLEMENT, Corner.parse("c3.N"))
            .cards(red, Cards.of(2, Resource.GRAIN).plus(3, Resource.ORE))
            .afterRoll(red)
            .build();

    game = game.apply(BuildCity.of(red, Corner.parse("c3.N"))).state();
    System.out.println(game.points(red)); // 2
    // end snippet
  }
}
