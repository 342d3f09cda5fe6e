package io.github.catanengine.spi;

import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Piece;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a variant's code throws comes through as it is, with the variant's name. */
class FaultsTest {
  record Poke(Player player) implements Action {}

  private static <T> T fail() {
    throw new StackOverflowError("planted");
  }

  private static ActionRule<Poke> poke(Rules rules) {
    return rules.action(Poke.class).during(Phase.MAIN);
  }

  static Stream<Consumer<Rules>> faults() {
    StateKey<Integer> key = StateKey.of("count", Integer.class);
    return Stream.of(
        rules -> fail(),
        rules -> rules.cost(Piece.ROAD, (game, player, usual) -> fail()),
        rules -> rules.tradeRate((game, player, given, usual) -> fail()),
        rules -> rules.winningScore((game, player, usual) -> fail()),
        rules -> rules.winners((game, usual) -> fail()),
        rules -> rules.discardLimit((game, player, usual) -> fail()),
        rules -> rules.points((game, player) -> fail()),
        rules -> rules.award(Award.of("fame", 1, 1), (game, player) -> fail()),
        rules -> rules.production(rules.board().hexes(), (game, building, hex, usual) -> fail()),
        rules -> rules.rollOdds((game, usual) -> fail()),
        rules -> rules.nextTurn((game, usual) -> fail()),
        rules -> rules.robberHexes((game, usual) -> fail()),
        rules -> rules.spare((game, player) -> fail()),
        rules -> rules.routeJoin((game, corner, one, other) -> fail()),
        rules ->
            rules.require(
                Roll.class, Requirement.of(Refusal.Code.NOT_ALLOWED, (game, roll) -> fail(), "")),
        rules ->
            rules.require(
                Piece.ROAD,
                rules.board().sides(),
                Requirement.of(Refusal.Code.NOT_ALLOWED, (game, road) -> fail(), "")),
        rules -> rules.waive(Refusal.Code.NOT_ENOUGH_CARDS, BuyCard.class, (game, buy) -> fail()),
        rules -> rules.replace(Roll.class, (table, roll, usual) -> fail()),
        rules -> rules.on(DiceRolled.class, (table, roll) -> fail()),
        rules -> rules.afterProduction((table, paid) -> fail()),
        rules -> rules.step(Step.DICE).skipWhen((game, player) -> fail()),
        rules -> poke(rules).does((table, poke) -> fail()),
        rules -> poke(rules).generates((game, player, forms) -> fail()).does((table, poke) -> {}),
        rules -> poke(rules).draws((game, poke) -> fail(), (table, poke, outcome) -> {}),
        rules -> rules.secretState(key, 0, (state, viewer) -> fail(), (game, seen, random) -> 0),
        rules -> rules.marks(game -> fail()));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void namesTheVariant(Consumer<Rules> fault) {
    Throwable thrown =
        catchThrowable(
            () -> {
              Variant sound = HouseRule.named("a-sound", rules -> {});
              GameState game =
                  GameState.start(Scene.config(sound, HouseRule.named("faulty", fault)).build());
              Random random = new Random(1);
              while (game.winner().isEmpty()) {
                List<Action> legal = game.legalActions();
                game = game.apply(legal.get(random.nextInt(legal.size()))).state();
                assertThat(game.view(RED).marks()).isEmpty();
              }
            });
    assertThat(thrown).isInstanceOf(StackOverflowError.class);
    assertThat(VariantFault.in(thrown).map(VariantFault::variant)).contains("faulty");
  }

  @Test
  void aUsersVariantKeepsANameThatALibraryTakesLater() {
    VariantFactory own = HouseRule.named("supply", rules -> {}).settings().factory();
    VariantFactory later =
        new VariantFactory("supply", "A later one.", settings -> fail()) {
          @Override
          protected boolean givesWayToNamesake() {
            return true;
          }
        };
    assertThat(VariantRegistry.of(List.of(own, later)).factories()).containsExactly(own);
    assertThat(VariantRegistry.of(List.of(later, own)).factories()).containsExactly(own);
  }
}
