package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.NOT_ALLOWED;
import static io.github.catanengine.actions.Refusal.Code.NOT_ENOUGH_CARDS;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.Event;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Turn;
import io.github.catanengine.record.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** Actions and events whose codecs, lists and sentences are derived. */
class DeclaredActionsTest {
  record Claim(Player player, Resource card) implements Action {}

  record Hop(Player player, Side from, Side to) implements Action {}

  record Raid(Player player, Optional<Hex> hex, Optional<Player> victim, boolean bolt)
      implements Action {}

  record Bid(Player player, int amount) implements Action {}

  record TokenEarned(Player player, int count, List<Hex> hexes) implements Event {}

  record Dated(Player player, java.time.LocalDate date) implements Action {}

  @Test
  void aRecordIsAnActionWithACounterForItsPrice() {
    Variant welfare =
        HouseRule.of(
            box -> box.addResources(1, Resource.commodity("coin")),
            rules -> {
              Counter tokens = rules.counter("tokens");
              rules
                  .action(Claim.class)
                  .during(Phase.MAIN)
                  .needs(Turn.Right.BANK_TRADE)
                  .costs(tokens, Game::visiblePoints)
                  .takesFromBank(Claim::card);
            });
    Scene scene =
        Scene.of(
                "has red cities a1.N; has red tokens 3; has blue cards 19 ore; turn red rolled; check tokens red 3",
                welfare)
            .lists(RED, "end; claim brick; claim lumber; claim wool; claim grain")
            .refuses("red claim ore", Refusal.Code.BANK_SHORT)
            .refuses("red claim coin", Refusal.Code.WRONG_CARDS)
            .play("red claim wool")
            .holds(RED, "1 wool")
            .refuses("red claim wool", NOT_ENOUGH_CARDS, "red needs 2 tokens");
    assertThat(scene.game().describe(new Claim(RED, WOOL))).isEqualTo("red claim wool");
    assertThat(GameRecord.write(scene.history()))
        .contains("has red tokens 3\n", "red claim wool\n");
  }

  @Test
  void aPurchaseNeedsItsPriceAndEndsSeparateTrading() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules
                  .action(Claim.class)
                  .during(Phase.MAIN)
                  .buys((game, claim) -> Cards.of(2, claim.card()))
                  .when(
                      Requirement.of(
                          NOT_ALLOWED, (game, player) -> game.handSize(player) > 2, "too poor"))
                  .does((table, claim) -> {});
              rules
                  .action(Bid.class)
                  .during(Phase.MAIN)
                  .buys(Cards.of(WOOL))
                  .costs(Cards.of(WOOL))
                  .needs(Turn.Right.BANK_TRADE)
                  .does((table, bid) -> {});
            });
    Scene scene =
        Scene.of(
                "option phases=separate; has red cards 2 wool 2 ore 1 brick; turn red rolled", rule)
            .lists(RED, "end; claim wool; claim ore");
    Scene.of(scene.game()).play("red claim ore").refuses("red bid 1", NOT_ALLOWED);
    scene
        .play("red bid 1")
        .holds(RED, "1 brick 2 ore")
        .play("red claim ore")
        .refuses("red claim ore", NOT_ALLOWED, "too poor");
  }

  @Test
  void aGeneratorListsAFewOfManyForms() {
    Codec<Hop> codec = Codec.of(Hop.class).named("sail").withKeyword("to", "to");
    BiFunction<Game, Side, Places<Side>> onward =
        (game, from) -> game.survey().of(from).sides().and(game.survey().freeSides());
    Variant rule =
        HouseRule.of(
            rules ->
                rules
                    .action(codec)
                    .during(Phase.MAIN)
                    .require(
                        Requirement.of(
                            NOT_ALLOWED,
                            (game, hop) ->
                                game.survey().sides(hop.player()).contains(hop.from())
                                    && onward.apply(game, hop.from()).contains(hop.to()),
                            "too far"))
                    .generates(
                        (game, player, forms) -> {
                          for (Side from : game.survey().sides(player, Piece.ROAD)) {
                            onward
                                .apply(game, from)
                                .forEach(to -> forms.add(new Hop(player, from, to)));
                            forms.addEach(onward.apply(game, from), from);
                          }
                        })
                    .does((table, hop) -> table.movePiece(hop.from(), hop.to())));
    Scene scene =
        Scene.of("players red blue; has red roads a1.NW; turn red rolled", rule)
            .lists(RED, "end; sail a1.NW to a1.NE; sail a1.NW to a1.W")
            .play("red sail a1.NW to a1.W");
    assertThat(ActionIndex.of(scene.game().config()).size())
        .isEqualTo(ActionIndex.of(Scene.config().players("red", "blue").build()).size() + 72 * 72);
  }

  @Test
  void anActionStealsOnlyInItsFormsWithAVictim() {
    Codec<Raid> codec =
        Codec.of(Raid.class).withForm("hex", Form.HEX.or("frame")).withForm("bolt", Form.SWITCH);
    Variant rule =
        HouseRule.of(
            rules ->
                rules
                    .action(codec)
                    .listed()
                    .during(Phase.MAIN)
                    .steals((game, raid) -> raid.victim().filter(victim -> !raid.bolt())));
    Scene scene =
        Scene.of("players red blue white; has blue cards 1 ore 1 wool; turn red rolled", rule)
            .refuses("red raid a1 white; red raid a1 red", Refusal.Code.ROBBER_VICTIM)
            .play(
                "red raid frame; red raid a1 white bolt; red raid frame bolt; red raid a1 blue -> ore")
            .holds(RED, "1 ore");
    assertThat(GameRecord.write(scene.history()))
        .endsWith(
            "red raid frame\nred raid a1 white bolt\nred raid frame bolt\nred raid a1 blue -> ore\n");
  }

  @Test
  void anEventWithoutASentenceGetsOne() {
    GameState game =
        Scene.of("turn red", HouseRule.of(rules -> rules.event(TokenEarned.class))).game();
    assertThat(game.describe(new TokenEarned(BLUE, 2, List.of(Hex.parse("a1"), Hex.parse("a2")))))
        .isEqualTo("blue token earned: count 2, hexes a1 a2");
    assertThat(game.describe(CostPaid.of(RED, Cards.of(ORE)))).isEqualTo("red pays 1 ore");
  }

  @Test
  void anImmutablesTypeHasItsCodecDerived() {
    Codec<Task> codec = Codec.of(Task.class);
    Task task = Task.of(Step.DICE, RED).withNumber(4);
    assertThat(codec.fields())
        .map(Field::name)
        .containsExactly("step", "players", "place", "number");
    assertThat(codec.create(codec.fields().stream().map(field -> field.get(task)).toList()))
        .isEqualTo(task);
  }

  @Test
  void whatCannotBeDerivedSaysWhy() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Codec.of(Dated.class))
        .withMessageContaining("no form is known for java.time.LocalDate");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Codec.of(Action.class))
        .withMessageContaining("make it a record");
    assertThatIllegalArgumentException()
        .isThrownBy(
            Scene.config(
                    HouseRule.of(rules -> rules.action(Bid.class).listed().answers(Step.ROBBER)))
                ::build)
        .withMessageContaining("the fields of bid cannot be listed");
  }
}
