package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import io.github.catanengine.GameState;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.variants.seafarers.Scenario;
import io.github.catanengine.variants.seafarers.Seafarers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's own variant keeps its name when a release of the library brings one of that name. */
class NamesakeTest {
  private static final class Own extends Variant {
    Own(Settings settings) {
      super(settings);
    }

    @Override
    public void define(Rules rules) {
      rules.addToWinningScore(7);
    }
  }

  private static VariantFactory own(String name) {
    return new VariantFactory(name, "A user's own.", Own::new) {};
  }

  @ParameterizedTest
  @ValueSource(strings = {"seafarers", "cities-and-knights", "supply"})
  void aSavedGameOpensWithTheUsersVariant(String name) {
    List<VariantFactory> factories = new ArrayList<>(VariantRegistry.installed().factories());
    factories.add(own(name));

    for (List<VariantFactory> found : List.of(factories, Lists.reverse(factories))) {
      GameState game =
          RecordReader.standard()
              .withVariants(VariantRegistry.of(found))
              .parse("catan 1\nplayers ship spy\nboard beginner\nvariant " + name)
              .state();

      assertThat(game.winningScore(game.player("ship"))).isEqualTo(17);
    }
  }

  @Test
  void aUsersScenarioGivesWayToNobody() {
    Scenario reefs = new Scenario("reefs", "The Reefs", 10) {};
    List<VariantFactory> both = List.of(new Seafarers.Factory(reefs) {}, own("reefs"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> VariantRegistry.of(both))
        .withMessage("two variants are named reefs");
  }
}
