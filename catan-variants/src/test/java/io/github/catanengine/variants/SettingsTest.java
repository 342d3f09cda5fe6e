package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.variants.dicedeck.DiceDeck;
import io.github.catanengine.variants.fivesix.FiveSix;
import io.github.catanengine.variants.friendlyrobber.FriendlyRobber;
import io.github.catanengine.variants.harbormaster.Harbormaster;
import io.github.catanengine.variants.noearlysevens.NoEarlySevens;
import io.github.catanengine.variants.soccer.SoccerField;
import io.github.catanengine.variants.supply.Supply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private static final VariantRegistry INSTALLED = VariantRegistry.installed();

  @Test
  void theModuleAndTheServiceFileRegisterTheSameVariants() throws IOException {
    assertThat(INSTALLED.factories())
        .extracting(VariantFactory::name)
        .containsExactly(
            "cities-and-knights",
            "dice-deck",
            "five-six",
            "friendly-robber",
            "harbormaster",
            "no-early-sevens",
            "seafarers",
            "soccer-field",
            "supply");
    assertThat(
            Files.readAllLines(
                Path.of("src/main/resources/META-INF/services", VariantFactory.class.getName())))
        .isEqualTo(Lists.transform(INSTALLED.factories(), factory -> factory.getClass().getName()));
  }

  @Test
  void theStandardVariantsSpellOutTheirDefaults() {
    assertSpelled(SoccerField.standard(), "soccer-field goals=N distance=free spectator-city=2");
    assertSpelled(FiveSix.standard(), "five-six turns=paired");
    assertSpelled(FriendlyRobber.standard(), "friendly-robber");
    assertSpelled(Harbormaster.standard(), "harbormaster");
    assertSpelled(NoEarlySevens.standard(), "no-early-sevens rounds=2");
    assertSpelled(DiceDeck.standard(), "dice-deck left=5");
    assertSpelled(Supply.standard(), "supply roads=15 settlements=5 cities=4 bank=19 seats=4");
  }

  @Test
  void typedSettingsEqualThoseInWords() {
    assertSpelled(
        SoccerField.standard()
            .withHex(Hex.parse("d5"))
            .withGoals(Direction.NW)
            .withDistance(SoccerField.Distance.FIELD_ONLY)
            .withSpectatorCity(1),
        "soccer-field hex=d5 goals=NW distance=field-only spectator-city=1");
    assertSpelled(
        FiveSix.standard().withTurns(FiveSix.Turns.SPECIAL_BUILD), "five-six turns=special-build");
    assertSpelled(NoEarlySevens.standard().withRounds(3), "no-early-sevens rounds=3");
    assertSpelled(DiceDeck.standard().withLeft(0), "dice-deck left=0");
    assertSpelled(
        FriendlyRobber.standard().withProtects(FriendlyRobber.Protects.OPPONENTS),
        "friendly-robber protects=opponents");
    assertThat(INSTALLED.parse("friendly-robber protects=everybody"))
        .isEqualTo(FriendlyRobber.standard());
    assertSpelled(
        Supply.standard().withRoads(20).withSettlements(6).withCities(7).withBank(30).withSeats(8),
        "supply roads=20 settlements=6 cities=7 bank=30 seats=8");
  }

  private static void assertSpelled(Variant variant, String text) {
    assertThat(variant).hasToString(text).isEqualTo(INSTALLED.parse(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "soccer | soccer-field",
        "soccer-field goal=N | goals, distance, spectator-city",
        "soccer-field goals=S | N, NE, NW",
        "soccer-field spectator-city=3 | 1 to 2",
        "five-six turns=both | paired, special-build",
        "dice-deck left=36 | 0 to 35",
        "no-early-sevens rounds=-1 | 0 to 999"
      })
  void aWrongNameOrSettingListsWhatIsValid(String text, String valid) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> INSTALLED.parse(text))
        .withMessageContaining(valid);
  }
}
