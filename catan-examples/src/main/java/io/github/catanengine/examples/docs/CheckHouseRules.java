package io.github.catanengine.examples.docs;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.spi.Variant;
import java.util.Map;
import java.util.Set;

/** Plays and checks the two house rules of the manual. */
public final class CheckHouseRules {
  private CheckHouseRules() {}

  /** Prints the checker's reports, and throws if a law is broken. */
  public static void main(String[] args) {
    // snippet play-granaries
    Variant granaries = new Granaries.Factory().create(Map.of("cards", "3"));
    GameState game =
        GameState.start(
            GameConfig.builder().players("red", "blue", "white").addVariant(granaries).build());
    // end snippet
    System.out.println(game);

    // snippet check-granaries
    CheckReport report = VariantChecker.of(granaries).verify();
    System.out.println(report);
    // end snippet

    // snippet check-windfall
    VariantChecker.of(new Windfall.Factory().create(), granaries)
        .games(10)
        .comparisonGames(0)
        .invariant(
            "nobody is served twice",
            state ->
                Set.copyOf(state.state(Windfall.SERVED)).size()
                    == state.state(Windfall.SERVED).size())
        .verify();
    // end snippet
    VariantChecker.of(Treasure.FACTORY.create()).games(4).comparisonGames(0).verify();
  }
}
