package io.github.catanengine.examples.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.catanengine.GameConfig;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Tournament;
import io.github.catanengine.examples.cookbook.Cookbook;
import io.github.catanengine.spi.VariantRegistry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expert lives in the core, whose tests have no variants to give it. */
class ExpertVariantsTest {
  private static final VariantRegistry VARIANTS = Cookbook.beside(VariantRegistry.installed());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cities-and-knights",
        "seafarers scenario=fog-islands",
        "seafarers scenario=pirate-islands",
        "soccer-field,card-trades,welfare"
      })
  void beatsRandomPlayersUnderRulesThatItDoesNotKnow(String variants) {
    GameConfig.Builder config =
        GameConfig.builder().players("red", "blue", "white").seed(1).option("victory-points", "7");
    Splitter.on(',').split(variants).forEach(variant -> config.addVariant(VARIANTS.parse(variant)));
    Tournament tournament =
        Tournament.builder(config.build())
            .entrants(Bots.named("expert budget=1 offers=1"), Entrant.random(), Entrant.random())
            .turnLimit(300)
            .build();
    assertThat(tournament.play(1).winsOfEntrant(0)).isOne();
  }
}
