package io.github.catanengine.examples.docs;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.spi.Variant;
import java.util.Map;

/** Plays and checks the house rules of the manual. */
public final class CheckHouseRules {
  private CheckHouseRules() {}

  /** Prints the checker's reports, and throws if a law is broken. */
  public static void main(String[] args) {
    // snippet play-house-rule
    Variant forgiving = new ForgivingSevens().create();
    GameState game =
        GameState.start(
            GameConfig.builder().players("red", "blue", "white").addVariant(forgiving).build());
    VariantChecker.of(forgiving).games(4).comparisonGames(0).verify();
    // end snippet
    System.out.println(game);

    Variant granaries = new Granaries.Factory().create(Map.of("cards", "3"));
    // snippet check-granaries
    CheckReport report = VariantChecker.of(granaries).verify();
    System.out.println(report);
    // end snippet

    // snippet check-windfall
    VariantChecker.of(new Windfall().create(), granaries)
        .games(10)
        .comparisonGames(0)
        .invariant("five windfalls at most", state -> state.state(Windfall.TAKEN).size() <= 5)
        .verify();
    // end snippet
    VariantChecker.of(new Treasure().create()).games(4).comparisonGames(0).verify();
  }
}
