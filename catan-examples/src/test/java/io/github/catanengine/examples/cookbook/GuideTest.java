package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.ActionGuide;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Guide;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Explanation;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.seafarers.Scenarios;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The guide to the base game, the shipped variants and the cookbook. */
class GuideTest {
  record RingBell(Player player, int times) implements Action {}

  private static final class Belfry extends HouseRule {
    @Override
    public void define(Rules rules) {
      rules.step("ring-in").before(Step.OPENING_ROLL);
      rules
          .action(RingBell.class)
          .answers(Step.named("ring-in"))
          .listed(it -> List.of(new RingBell(it, 1)));
    }
  }

  static Stream<String> variants() {
    return Stream.concat(
        Scenarios.ALL.stream().map(scenario -> "seafarers scenario=" + scenario),
        Stream.of("cities-and-knights", "soccer-field", "card-trades", "relics", "weather"));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void everyPhaseOfAGameIsExplained(String variant) {
    GameState game = start(3, variant);
    Random random = new Random(1);
    for (int step = 0; step < 600 && game.winner().isEmpty(); step++) {
      assertThat(Guide.of(game.onlookerView()).phase().text()).as("%s", game.phase()).isNotEmpty();
      List<Action> legal = game.legalActions();
      game = game.apply(legal.get(random.nextInt(legal.size()))).state();
    }
  }

  @Test
  void everyActionAndCardOfTheExpansionsIsExplained() {
    for (String variant : variants().limit(11).toList()) {
      assertThat(guide(start(3, variant)).actions())
          .allSatisfy(it -> assertThat(it.help().text()).as(it.codec().name()).isNotEmpty());
    }
    Guide knights = guide(start(3, "cities-and-knights"));
    for (ProgressCard card : ProgressCard.values()) {
      assertThat(
              card.isVictoryCard()
                  ? knights.words().containsKey(card.toString())
                  : knights.actions().stream()
                      .filter(it -> it.variant().isPresent())
                      .anyMatch(it -> it.card().equals(Optional.of(card.toString()))))
          .as("%s", card)
          .isTrue();
    }
  }

  @Test
  void timelyActionsFollowThePhaseAndTheTurnsRights() {
    GameConfig config = start(5, "five-six turns=special-build", "cities-and-knights").config();
    Player red = config.player("red");
    GameState game = Position.of(config).afterRoll(red).build();
    assertThat(timely(game.view(red))).contains("road", "bank", "offer", "recruit", "crane");
    assertThat(timely(game.view(red))).doesNotContain("buy", "roll", "alchemist", "aqueduct");
    assertThat(timely(game.view(config.player("blue")))).containsExactly("offer");
    Player blue = config.player("blue");
    assertThat(timely(game.apply(Resign.of(blue)).state().view(blue))).isEmpty();

    game = game.apply(EndTurn.of(red)).state();
    assertThat(guide(game).phase().title()).isEqualTo("Special build");
    assertThat(timely(game.view(game.currentPlayer())))
        .contains("end", "road", "recruit")
        .doesNotContain("bank", "offer", "crane");
  }

  @Test
  void pricesAreKnownUnlessTheFormDecides() {
    Guide guide = guide(start(3, "cities-and-knights", "seafarers"));
    assertThat(action(guide, "city").price()).contains(Cards.ofCounts(0, 0, 0, 2, 3));
    assertThat(action(guide, "ship").price()).contains(Cards.of(Resource.LUMBER, Resource.WOOL));
    assertThat(action(guide, "wall").price()).contains(Cards.of(2, Resource.BRICK));
    assertThat(action(guide, "improve").price()).contains(Cards.none());
    assertThat(action(guide, "chase").price()).isEmpty();
    assertThat(action(guide, "offer").isListed()).isFalse();
    assertThat(action(guide, "sail").isListed()).isTrue();
  }

  @Test
  void whatNobodyExplainedHasItsName() {
    GameState game =
        GameState.start(
            GameConfig.builder().players("red", "blue").addVariant(new Belfry().create()).build());
    assertThat(guide(game).phase()).isEqualTo(Explanation.of("Ring in", ""));
    assertThat(guide(game).variants()).containsExactly(Explanation.of("Belfry", "A house rule."));
    assertThat(action(guide(game), "ring-bell").help()).isEqualTo(Explanation.of("Ring bell", ""));
    assertThatIllegalStateException().isThrownBy(Guide.of(game.onlookerView())::actions);
  }

  private static Guide guide(GameState game) {
    return Guide.of(game.view(game.currentPlayer()));
  }

  private static ActionGuide action(Guide guide, String verb) {
    return guide.actions().stream().filter(it -> it.codec().name().equals(verb)).findAny().get();
  }

  private static List<String> timely(PlayerView view) {
    return Guide.of(view).actions().stream()
        .filter(ActionGuide::isTimely)
        .map(it -> it.codec().name())
        .toList();
  }
}
