package io.github.catanengine.examples.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.History;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.Usage;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.variants.seafarers.Seafarers;
import org.junit.jupiter.api.Test;

/** A tenth scenario works from outside the variants' module. */
class LighthousesTest {
  private static final RecordReader READER =
      RecordReader.standard()
          .withVariants(VariantRegistry.installed().with(new Lighthouses.Factory()));

  @Test
  void itHasTheSharedRulesItsMapAndItsOwnRule() {
    History game =
        READER.parse(
            """
        catan 1
        players red blue
        seed 1
        variant lighthouses
        has red settlements b4.NW
        has red ships b4.NW
        has red cards 2 lumber 2 wool 1 brick 1 grain
        turn red rolled
        red ship b4.NE
        red gold ore
        check chits red 1
        red settle b4.NE
        check chits red 2
        """);
    assertThat(game.state().winningScore(game.state().player("red"))).isEqualTo(8);
    assertThat(GameRecord.write(game)).contains("variant lighthouses start=b2 light=b4.NE");
    assertThat(READER.parse(GameRecord.write(game)).state()).isEqualTo(game.state());
  }

  @Test
  void itPassesTheChecker() {
    CheckReport report =
        VariantChecker.of(Seafarers.of(new Lighthouses()))
            .games(2)
            .comparisonGames(0)
            .unfinishedShare(0.5)
            .run();

    assertThat(report.failures()).isEmpty();
    assertThat(report.usage())
        .filteredOn(usage -> usage.kind() == Usage.Kind.HOOK)
        .extracting(usage -> usage.name().replaceAll(":\\d+$", ""))
        .as("the scenario's hooks, without the shared rules'")
        .containsExactly(
            "lighthouses on(PiecePlaced) at Lighthouses.java",
            "lighthouses on(PieceMoved) at Lighthouses.java");
  }

  @Test
  void itIsPlayedInPlaceOfTheBooksScenarios() {
    assertThatThrownBy(
            () ->
                READER.parse(
                    "catan 1\nplayers red blue\nseed 1\nvariant lighthouses\nvariant seafarers"))
        .hasMessageContainingAll("lighthouses", "seafarers");
  }
}
