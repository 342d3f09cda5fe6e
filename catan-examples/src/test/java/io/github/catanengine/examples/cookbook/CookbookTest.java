package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.github.catanengine.GameState;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.examples.bots.GreedyBot;
import io.github.catanengine.examples.bots.MctsBot;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Short runs of the checker, and the example bots, on every rule. */
class CookbookTest {
  private static final String SHIPPED =
      "friendly-robber, harbormaster, dice-deck, no-early-sevens, soccer-field";

  /** The rules that suit any number of players. */
  private static final String FOR_ANY =
      "exile, face-down-numbers, relics, robbers-harvest, third-round, two-and-twelve, two-rolls, weather, welfare";

  private static final String OF_CARDS = "card-trades, fresh-cards";

  private static List<Variant> variants(String names) {
    return Splitter.on(", ").splitToStream(names).map(Games.VARIANTS::parse).toList();
  }

  static Stream<String> rules() {
    return Cookbook.rules().stream().map(HouseRule::name);
  }

  static Stream<String> mixtures() {
    return Stream.of(
        String.join(", ", FOR_ANY, OF_CARDS, SHIPPED, "teams"),
        String.join(", ", FOR_ANY, OF_CARDS, SHIPPED, "neutrals"),
        String.join(", ", FOR_ANY, OF_CARDS, "five-six turns=special-build"),
        String.join(", ", FOR_ANY, OF_CARDS, "seafarers", "teams"),
        String.join(", ", FOR_ANY, "cities-and-knights", "neutrals"));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void passesTheCheckerAlone(String name) {
    VariantChecker.of(variants(name)).games(1).comparisonGames(0).verify();
  }

  @ParameterizedTest
  @MethodSource("mixtures")
  @Tag("long")
  void passesTheCheckerWithOthers(String names) {
    VariantChecker.of(variants(names))
        .games(1)
        .thorough(false)
        .costlyShare(0.01)
        .comparisonGames(0)
        .verify();
  }

  @ParameterizedTest
  @ValueSource(strings = {"card-trades", "fresh-cards"})
  void aRuleAboutDevelopmentCardsRefusesAGameWithoutThem(String name) {
    assertThatThrownBy(() -> start(3, name, "cities-and-knights"))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining(name);
  }

  @ParameterizedTest
  @CsvSource({"greedy, 4, teams", "greedy, 2, neutrals", "mcts, 2, neutrals"})
  void theExampleBotsPlayThem(String bot, int players, String seating) {
    String names = String.join(", ", FOR_ANY, OF_CARDS, seating, "friendly-robber");
    GameState game =
        start(players, Iterables.toArray(Splitter.on(", ").split(names), String.class));
    Random random = new Random(1);
    Bot anybody = bot.equals("mcts") ? new MctsBot(random) : new GreedyBot(random);
    while (game.winner().isEmpty() && game.version() < (bot.equals("mcts") ? 80 : 5000)) {
      game = game.apply(anybody.choose(game.view(game.awaited().get(0)))).state();
    }

    assertThat(game.turnNumber()).isPositive();
    assertThat(game.winner().isPresent() || bot.equals("mcts")).isTrue();
  }

  @Test
  void aPluginsRuleTakesThePlaceOfOneWithItsName() {
    HouseRule own = new HouseRule("welfare", "Mine.") {};

    assertThat(Cookbook.beside(VariantRegistry.of(List.of(own))).factories())
        .contains(own)
        .hasSameSizeAs(Cookbook.rules());
  }
}
