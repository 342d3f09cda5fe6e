package io.github.catanengine.benchmarks;

import io.github.catanengine.GameConfig;
import io.github.catanengine.variants.fivesix.FiveSix;
import io.github.catanengine.variants.knights.CitiesAndKnights;
import io.github.catanengine.variants.seafarers.Seafarers;
import io.github.catanengine.variants.soccer.SoccerField;

/** The games that the benchmarks play: a variable board, 10 points, and no offers. */
public enum Scenario {
  BASE,
  SOCCER_FIELD,
  SIX_PLAYERS,
  /** Heading for New Shores, on its own map and to its 14 points. */
  SEAFARERS,
  /** Cities &amp; Knights, to its 13 points. */
  CITIES_AND_KNIGHTS;

  GameConfig config() {
    GameConfig.Builder four =
        GameConfig.builder().players("red", "blue", "white", "orange").seed(0);
    return switch (this) {
      case BASE -> four.build();
      case SOCCER_FIELD -> four.addVariant(SoccerField.standard()).build();
      case SEAFARERS -> four.addVariant(Seafarers.standard()).build();
      case CITIES_AND_KNIGHTS -> four.addVariant(CitiesAndKnights.standard()).build();
      case SIX_PLAYERS ->
          four.players("red", "blue", "white", "orange", "green", "brown")
              .addVariant(FiveSix.standard())
              .build();
    };
  }
}
