package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.History;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoldTest {
  @Test
  void aStartingSettlementPicksBeforeItsRoad() {
    Bay.play(
        "",
        """
        option first-player=listed
        red settle b4.N
        check moves red road=2 ship=3
        red road b4.NE
        blue settle c1.N
        blue road c1.NE
        blue settle b4.S
        check moves blue gold=5
        blue gold wool
        check hand blue 1 wool 1 ore
        blue road b4.SE
        """);
  }

  @Test
  void goldWithoutATokenEarnsNoStartingPick() {
    Bay.play(
        Bay.BOARD.replace("gold 9", "gold"),
        "",
        """
        option first-player=listed
        red settle a1.N
        red road a1.NE
        blue settle c1.N
        blue road c1.NE
        blue settle b4.N
        check moves blue road=2 ship=3
        """);
  }

  @Test
  void aMatchWaitsForThePicks() {
    Bay.play(
        Bay.BOARD.replace("pasture 4", "pasture 9"),
        "",
        """
        variant soccer-field hex=c2
        has red settlements c2.N
        has blue settlements b4.N
        turn red
        red roll -> 4 5
        check moves red none
        blue gold ore
        check moves red kick=1
        """);
  }

  @Test
  void aPickCountsAsProductionAndIsNoCommodity() {
    List<List<Player>> emptyHanded = new ArrayList<>();
    Variant watcher =
        HouseRule.of(
            rules -> rules.afterProduction((table, paid) -> emptyHanded.add(paid.emptyHanded())));
    History game =
        HouseRule.play(
            watcher,
            "variant seafarers\n"
                + Bay.BOARD
                + "has blue settlements b4.N\nturn red\nred roll -> 4 5\nblue gold ore");
    assertThat(emptyHanded).containsOnly(List.of(game.state().player("red")));
  }

  @Test
  void theBankMustHoldThePick() {
    History game =
        Bay.play("", "has blue settlements b4.N\nhas red cards 19 ore\nturn red\nred roll -> 4 5");
    Bay.assertRefused(game, "blue gold ore", "bank-short", "the bank has no ore");
  }
}
