package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.DISTANCE_RULE;
import static io.github.catanengine.actions.Refusal.Code.NOT_ALLOWED;
import static io.github.catanengine.board.Piece.SETTLEMENT;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Corner;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.json.GameJsonException;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/**
 * A snapshot is judged by the rules when it is read, and every state that play reaches must pass.
 */
class RestoredStatesTest {
  private static final Phase VOTE = Phase.named("vote");
  private static final StateKey<Integer> VOTES = StateKey.of("votes", Form.NUMBER);
  private static final String EIGHT = "has red cities a1.N a2.N a3.N e4.S;";

  private static GameJson json(GameState game) {
    return GameJson.standard()
        .withVariants(
            VariantRegistry.of(
                game.variants().stream().map(variant -> variant.settings().factory()).toList()));
  }

  private static void assertRestored(Scene scene) {
    GameJson json = json(scene.game());
    for (int size = 0; size <= scene.history().size(); size++) {
      GameState game = scene.history().upTo(size).state();
      assertThat(json.readState(json.write(game))).isEqualTo(game);
      for (PlayerView view : List.of(game.view(RED), game.view(BLUE))) {
        assertThat(json.readView(json.write(view))).isEqualTo(view);
      }
    }
  }

  /** Writes a game, and reads it under a house rule of the same name that rules it out. */
  private static void assertRefusedUnder(Variant other, Scene scene, String reason) {
    String text = json(scene.game()).write(scene.game());
    GameJson json =
        GameJson.standard().withVariants(VariantRegistry.of(List.of(other.settings().factory())));
    assertThatThrownBy(() -> json.readState(text))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void everyStepOfASetUp() {
    assertRestored(
        Scene.of("players red blue")
            .play("red roll -> 1 1; blue roll -> 1 1; red roll -> 1 1; blue roll -> 1 2")
            .play("blue settle b2.N; blue road b2.NE; red settle a3.N; red road a3.NE")
            .play("red settle e4.N; red road e4.NE; blue settle c3.N; blue road c3.NE"));
  }

  @Test
  void everyStepOfCardsDiscardsAndOffers() {
    assertRestored(
        Scene.of(
                """
                players red blue white; option phases=separate; has red settlements c3.N
                has red development road-building; has blue development knight
                has red cards 1 wool 1 grain 2 ore; has blue cards 8 brick; has white cards 1 lumber
                turn red
                """)
            .play("red road-building; red road c3.NE; red road c3.NW; red roll -> 3 4")
            .play("blue discard 4 brick; red robber a1; red offer ore for brick; blue accept red")
            .play("white offer lumber for ore; red buy; red end; blue knight; blue robber a2"));
  }

  @Test
  void aWinByHiddenCardsOrByAVariantsPoints() {
    assertRestored(
        Scene.of(
                EIGHT
                    + "has red development victory-point; has red cards 1 wool 1 grain 1 ore; turn red rolled")
            .play("red buy -> victory-point"));
    Variant fleeting =
        HouseRule.of(
            rules ->
                rules.hiddenPoints(
                    (game, player) -> game.winner().isEmpty() ? 2 * game.count(player, WOOL) : 0));
    assertRestored(
        Scene.of(EIGHT + "turn red", fleeting).play("red roll -> 1 1").awaits(Phase.GAME_OVER));
    Variant undone =
        HouseRule.of(
            rules ->
                rules.on(GameWon.class, (table, won) -> table.removePiece(Corner.parse("a1.N"))));
    assertRestored(
        Scene.of(EIGHT + "has red knights 2; has red development knight; turn red", undone)
            .play("red knight")
            .scores(RED, 8));
  }

  @Test
  void pointsAndAwardsThatDependOnThePhase() {
    Hook.Count idle =
        (game, player) -> player.equals(RED) && game.phase().equals(Phase.MAIN) ? 2 : 0;
    assertRestored(
        Scene.of(EIGHT + "turn red", HouseRule.of(rules -> rules.points(idle)))
            .play("red roll -> 1 2"));
    assertRestored(
        Scene.of("turn red", HouseRule.of(rules -> rules.award(Award.of("idlest", 1, 1), idle)))
            .play("red roll -> 1 2; red end"));
  }

  @Test
  void aWinThatTheScoreDoesNotBearOut() {
    Consumer<Rules> award = rules -> rules.award(Award.of("nobodys", 1, 1), (game, player) -> 0);
    Scene won =
        Scene.of(
            EIGHT + "turn red",
            HouseRule.of(award.andThen(rules -> rules.winningScore((game, player, usual) -> 8))));
    assertRestored(won);
    assertRefusedUnder(HouseRule.of(award), won, "has not reached the winning score");
  }

  @Test
  void piecesStandOnlyWhereAWaiverCouldHaveLetThem() {
    Function<String, Variant> waiving =
        corner ->
            HouseRule.of(
                rules ->
                    rules.waive(
                        DISTANCE_RULE,
                        SETTLEMENT,
                        List.of(Corner.parse(corner)),
                        (game, wanted) -> true));
    Scene pair = Scene.of("has red settlements c3.N c3.NE; turn red", waiving.apply("c3.N"));
    assertRestored(pair);
    assertRefusedUnder(waiving.apply("a1.N"), pair, "distance rule");
  }

  /** A roll starts a vote, open while a test holds. With a divisor of 1, three acts end it. */
  private static Variant voting(int divisor, Predicate<Game> open) {
    return HouseRule.of(
        rules -> {
          rules.publicState(VOTES, 0);
          rules.publicEvent(HouseRule.Noted.CODEC).changes(VOTES, (votes, noted) -> votes + 1);
          rules.on(DiceRolled.class, (table, roll) -> table.interrupt(VOTE, List.of(BLUE)));
          rules
              .action(HouseRule.Act.CODEC)
              .during(VOTE)
              .listed(player -> List.of(new HouseRule.Act(player, 0)))
              .require(Requirement.of(NOT_ALLOWED, (game, act) -> open.test(game), "closed"))
              .does(
                  (table, act) -> {
                    table.emit(new HouseRule.Noted(0));
                    if (table.state(VOTES) / divisor == 3) {
                      table.resume(VOTE);
                    }
                  });
        });
  }

  @Test
  void anInterruptionMustBeAbleToGoOn() {
    Scene scene = Scene.of("turn red", voting(1, game -> true)).play("red roll -> 1 1");
    assertRestored(scene);
    assertRefusedUnder(voting(1, game -> false), scene, "nobody can act in it");
    assertRefusedUnder(
        voting(1, game -> game.state(VOTES) < 2),
        scene,
        "it leads to vote, in which nobody can act");
    assertRefusedUnder(voting(0, game -> true), scene, "the variants cannot play on from here");
  }
}
