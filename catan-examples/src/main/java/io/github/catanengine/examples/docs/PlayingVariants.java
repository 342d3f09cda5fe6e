package io.github.catanengine.examples.docs;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.variants.fivesix.FiveSix;
import io.github.catanengine.variants.friendlyrobber.FriendlyRobber;
import io.github.catanengine.variants.soccer.Bet;
import io.github.catanengine.variants.soccer.Kick;
import io.github.catanengine.variants.soccer.Match;
import io.github.catanengine.variants.soccer.SoccerField;
import io.github.catanengine.variants.soccer.TakePrize;

/** The examples of the pages about Soccer Field and the other variants. */
public final class PlayingVariants {
  private PlayingVariants() {}

  /** Runs them. */
  public static void main(String[] args) {
    System.out.println(combine().variants());
    watchAMatch();
  }

  private static GameState combine() {
    // snippet combine-variants
    GameConfig config =
        GameConfig.builder()
            .players("red", "blue", "white", "orange", "green")
            .addVariant(FiveSix.standard().withTurns(FiveSix.Turns.SPECIAL_BUILD))
            .addVariant(FriendlyRobber.standard())
            .addVariant(VariantRegistry.installed().parse("dice-deck left=0"))
            .build();
    // end snippet
    return GameState.start(config);
  }

  private static void watchAMatch() {
    // snippet soccer-match
    GameConfig config =
        GameConfig.builder()
            .players("red", "blue", "white")
            .board(NamedBoard.BEGINNER)
            .addVariant(SoccerField.standard().withHex(Hex.parse("b3")))
            .build();
    Player red = config.player("red");
    Player blue = config.player("blue");
    GameState game =
        Position.of(config)
            .place(red, Piece.SETTLEMENT, Corner.parse("b3.N"))
            .place(blue, Piece.SETTLEMENT, Corner.parse("b3.SE"))
            .build();

    game = game.apply(Roll.of(red), Outcome.dice(2, 2)).state();
    game = game.apply(Bet.on(blue, Resource.WOOL, red)).state();
    game = game.apply(Kick.of(red), Outcome.dice(1, 2)).state();
    Match match = Match.in(game.view(blue)).orElseThrow();
    System.out.println(match.kicks()); // [red kicks 3 for the visitors]

    game = game.apply(Kick.of(red), Outcome.dice(3, 4)).state();
    game = game.apply(TakePrize.of(red, Cards.of(Resource.ORE))).state();
    System.out.println(game.hand(blue)); // 2 wool
    // end snippet
  }
}
