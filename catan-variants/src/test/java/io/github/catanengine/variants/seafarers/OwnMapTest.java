package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.board.Board;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a scenario's map comes from, and that a game's rules go by its own board. */
class OwnMapTest {
  @Test
  void eachScenarioOfTheBookHasAMapForThreeAndForFour() {
    for (Scenario scenario : Scenarios.ALL) {
      for (int players : List.of(3, 4)) {
        OwnMap map = OwnMap.read(scenario.map(players).orElseThrow(), new Seafarers.Factory());

        assertThat(map.settings().toMap()).containsEntry("scenario", scenario.name());
      }
    }
    assertThat(Scenarios.FOUR_ISLANDS.map(3).orElseThrow()).contains("pirate=d4");
  }

  @ParameterizedTest
  @CsvSource({
    "variant reefs;board beginner, in the map of reefs",
    "'row a1 forest 5, desert', names that variant"
  })
  void aMapSpellsOutItsBoardAndNamesItsVariant(String lines, String reason) {
    Scenario reefs =
        new Scenario("reefs", "The Reefs", 10) {
          @Override
          protected Optional<String> map(int players) {
            return Optional.of("catan 1\n" + lines.replace(';', '\n'));
          }
        };

    assertThatThrownBy(() -> Bay.onOwnMap(reefs, 3, 1)).hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource({"'hills, gold 9'", "'hills 6, hills 9'", "'hills 6, gold 9, sea'"})
  void oneVariantServesBoardsThatDifferInATokenATerrainOrAHex(String otherRow) {
    Seafarers variant = Seafarers.of(Scenarios.FORGOTTEN_TRIBE);
    RandomGenerator random = new Random(1);
    Seafarers resolved = variant.resolve(board("hills 6, gold 9"), random);

    assertThat(variant.resolve(board("hills 6, gold 9"), random)).isSameAs(resolved);
    assertThat(variant.resolve(board(otherRow), random)).isNotSameAs(resolved);
  }

  private static Board board(String row) {
    return Bay.play("row a1 " + row + "\n", "", "turn red").state().board();
  }
}
