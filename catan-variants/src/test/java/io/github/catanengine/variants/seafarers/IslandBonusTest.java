package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.History;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.spi.Variant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IslandBonusTest {
  @ParameterizedTest
  @CsvSource({
    "new-shores, 2",
    "four-islands, 2",
    "through-the-desert, 2",
    "wonders, 1",
    "new-world, 1",
    "fog-islands, 0",
    "forgotten-tribe, 0"
  })
  void onlyAPlayersFirstBuildingOnAnIslandEarnsIt(String scenario, int chits) {
    History game =
        Bay.play(
            "scenario=" + scenario,
            """
        has red settlements c2.NE
        has red ships c4.NW c4.E
        has red cards 2 brick 2 lumber 2 wool 2 grain
        has blue settlements b4.N
        turn red rolled
        red settle c4.N
        red settle c4.SE
        check chits red %s
        """
                .formatted(chits));
    assertThat(Bay.story(game))
        .isEqualTo(chits == 0 ? List.of() : List.of("red settles a new island at c4.N"));
  }

  @Test
  void aNeutralEarnsNone() {
    Corner site = Corner.parse("e5.S");
    Variant squatter =
        HouseRule.of(
            box -> box.addNeutral("north"),
            rules ->
                rules.on(
                    TurnStarted.class,
                    (table, turn) -> table.place(table.neutrals().get(0), Piece.SETTLEMENT, site)));

    History game =
        HouseRule.play(squatter, "variant seafarers\n" + Bay.BOARD + "turn red rolled\nred end");

    assertThat(game.state().pieceAt(site)).isPresent();
    assertThat(Bay.story(game)).isEmpty();
  }

  @Test
  void aCornerOfDesertAloneTakesNoStartAndEarnsNoBonus() {
    Bay.play(
        "scenario=through-the-desert", "option first-player=listed\ncheck refused red settle d2.S");
    Bay.play(
        "scenario=through-the-desert",
        """
        has red roads d2.SE
        has red cards 1 brick 1 lumber 1 wool 1 grain
        turn red rolled
        red settle d2.S
        check chits red 0
        """);
  }
}
