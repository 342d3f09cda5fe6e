package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VariantsCommandTest {
  @Test
  void listsEachVariantWithItsSettingsAndDefaults() {
    CatanCall call = CatanCall.of("variants");

    assertThat(call.status()).isZero();
    assertThat(call.out().lines())
        .containsSubsequence(
            "dice-deck",
            "  left=0..35 (default 5)",
            "five-six",
            "  turns=paired|special-build (default paired)",
            "friendly-robber",
            "harbormaster",
            "no-early-sevens",
            "soccer-field",
            "  hex=HEX",
            "  goals=N|NE|NW (default N)");
  }

  @Test
  void knowsTheCookbook() {
    CatanCall games = CatanCall.of("simulate", "--variant", "welfare", "--games", 1, "--seed", 1);

    assertThat(CatanCall.of("variants").out().lines()).contains("teams", "welfare");
    assertThat(games.status()).isZero();
  }

  @Test
  void refusesAMissingPlugin() {
    CatanCall.of("variants", "--plugin", "gone.jar").assertWrong("no such file");
  }
}
