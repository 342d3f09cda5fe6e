package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.NOT_ALLOWED;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PHASE;
import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A variant's own actions, chance, events and state. */
class AddedActionsTest {
  private static final StateKey<Integer> TOTAL = StateKey.of("total", Form.NUMBER);

  private record Point(Player player, DevelopmentCard card, Piece piece, List<Hex> hexes)
      implements Action {}

  private static Variant counting(Consumer<ActionRule<HouseRule.Act>> declare) {
    return HouseRule.of(
        rules -> {
          rules.publicState(TOTAL, 0);
          rules
              .publicEvent(HouseRule.Noted.CODEC)
              .changes(TOTAL, (total, noted) -> total + noted.number());
          declare.accept(
              rules
                  .action(HouseRule.Act.CODEC)
                  .during(Phase.MAIN)
                  .listed(
                      player ->
                          IntStream.range(0, 3)
                              .mapToObj(n -> new HouseRule.Act(player, n))
                              .toList()));
        });
  }

  private static void note(Table table, HouseRule.Act act) {
    table.emit(new HouseRule.Noted(act.number()));
  }

  @Test
  void listedFormsAreThoseThatMeetTheConditionsAndOthersAreStillLegal() {
    Scene scene =
        Scene.of(
                "has red cards 1 ore; turn red",
                counting(
                    act ->
                        act.require(
                                Requirement.of(
                                    NOT_ALLOWED, (game, it) -> it.number() != 1, "not one"))
                            .does(AddedActionsTest::note)))
            .refuses("red act 0", WRONG_PHASE)
            .play("red roll -> 1 1")
            .lists(RED, "end; act 0; act 2")
            .refuses("red act 1", NOT_ALLOWED, "not one")
            .play("red offer ore for wool")
            .refuses("blue act 0", NOT_YOUR_TURN)
            .play("red act 2; red act 40");
    assertThat(scene.game().offers()).isEmpty();
    assertThat(scene.game().state(TOTAL)).isEqualTo(42);
    assertThat(scene.game().view(BLUE).state(TOTAL)).isEqualTo(42);
    assertThat(scene.history().start().state(TOTAL)).isZero();
  }

  @Test
  void anActionByAnyoneIsListedOffTurnWithoutBeingAwaited() {
    Scene.of("turn red rolled", counting(act -> act.byAnyone().does(AddedActionsTest::note)))
        .lists(BLUE, "act 0; act 1; act 2")
        .play("blue act 1")
        .awaits(Phase.MAIN, RED);
  }

  @Test
  void anActionMayThrowDiceAndIsRefusedWithEmptyOdds() {
    Scene scene =
        Scene.of(
                "turn red rolled",
                counting(
                    act ->
                        act.throwsDice(
                            2,
                            (game, it) ->
                                Odds.twoDice().filter(dice -> dice.total() <= 2 * it.number()),
                            (table, it, dice) -> table.emit(new HouseRule.Noted(dice.total())))))
            .refuses("red act 0", NOT_ALLOWED, "there is nothing to draw")
            .play("red act 1; red act 2 -> 3 1");
    assertThat(scene.game().state(TOTAL)).isEqualTo(6);
    assertThat(scene.game().outcomes(scene.action("red act 2")).totalWeight()).isEqualTo(6);
  }

  @Test
  void anActionMayDrawByName() {
    Scene.of(
            "turn red rolled",
            counting(
                act ->
                    act.draws(
                        (game, it) -> game.bank().odds(),
                        (table, it, card) ->
                            table.give(it.player(), Cards.of(Resource.named(card.toString()))))))
        .play("red act 0 -> grain")
        .holds(RED, "1 grain");
  }

  @Test
  void partsThatAreNotInTheGameAreRefusedBeforeAVariantSeesThem() {
    Codec<Point> codec =
        Codec.of(
            "point",
            Point.class,
            Point::new,
            Field.player(),
            Field.of("card", Form.DEVELOPMENT_CARD, Point::card),
            Field.of("piece", Form.PIECE, Point::piece),
            Field.of("hexes", Form.HEX.list(), Point::hexes));
    GameState game =
        Scene.of(
                "turn red",
                HouseRule.of(
                    rules -> rules.action(codec).during(Phase.ROLL).does((table, point) -> {})))
            .game();
    List<Hex> on = List.of(Hex.parse("a1"));
    assertThat(
            List.of(
                new Point(RED, KNIGHT, ROAD, on),
                new Point(RED, DevelopmentCard.named("joker"), ROAD, on),
                new Point(RED, KNIGHT, Piece.route("ship"), on),
                new Point(RED, KNIGHT, ROAD, List.of(Hex.parse("a1"), Hex.parse("k9")))))
        .map(point -> game.check(point).map(refusal -> refusal.code().name()).orElse("legal"))
        .containsExactly("legal", "not-in-game", "not-in-game", "off-board");
  }

  @Test
  void secretStateAndEventsAreRedactedAndSampled() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.secretState(
                  TOTAL,
                  0,
                  (total, viewer) -> viewer.equals(Optional.of(RED)) ? total : -1,
                  (game, seen, random) ->
                      seen < 0 ? 100 + game.handSize(RED) + random.nextInt(9) : seen);
              rules
                  .secretEvent(
                      HouseRule.Noted.CODEC,
                      (noted, viewer) ->
                          viewer.equals(Optional.of(RED)) ? noted : new HouseRule.Noted(-1))
                  .changes(TOTAL, (total, noted) -> noted.number());
              rules.action(HouseRule.Act.CODEC).during(Phase.ROLL).does(AddedActionsTest::note);
            });
    Scene five = Scene.of("has red cards 10 ore; turn red", rule).play("red act 5");
    Scene six = Scene.of("has red cards 10 ore; turn red", rule).play("red act 6");
    assertThat(five.game().view(RED).state(TOTAL)).isEqualTo(5);
    assertThat(five.game().view(BLUE)).isEqualTo(six.game().view(BLUE));
    assertThat(five.last().seenBy(BLUE)).isEqualTo(six.last().seenByOnlooker());
    assertThat(five.game().view(BLUE).sample(new Random(1)).state(TOTAL)).isBetween(110, 118);
    assertThat(five.game().positionKey()).isNotEqualTo(six.game().positionKey());
    assertThat(five.history().undoRevealsSecrets()).isTrue();
  }

  @Test
  void anUndoMayRevealSecretsAfterAnyEventOfAVariantThatHasSome() {
    for (boolean secret : List.of(true, false)) {
      Variant rule =
          HouseRule.of(
              rules -> {
                rules.secretState(
                    TOTAL, 3, (total, viewer) -> secret ? 0 : total, (game, seen, random) -> 3);
                rules.publicEvent(HouseRule.Noted.CODEC);
                rules
                    .action(HouseRule.Act.CODEC)
                    .during(Phase.ROLL)
                    .does((table, act) -> table.emit(new HouseRule.Noted(table.state(TOTAL))));
              });
      assertThat(Scene.of("turn red", rule).play("red act 1").history().undoRevealsSecrets())
          .isEqualTo(secret);
    }
  }
}
