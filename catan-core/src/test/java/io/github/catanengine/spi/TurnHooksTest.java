package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.NOT_ALLOWED;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.OfferMade;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.StarterChosen;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who plays next, reactions, and interruptions. */
class TurnHooksTest {
  private static final Phase VOTE = Phase.named("vote");
  private static final Phase VETO = Phase.named("veto");

  /** After red's regular turn, white has an extra one that lacks a right. */
  private static Scene extraTurn(Turn.Right lacking, String more) {
    Variant rule =
        HouseRule.of(
            rules ->
                rules.nextTurn(
                    (game, usual) ->
                        game.turn().equals(Turn.regular(RED))
                            ? Turn.extra(WHITE).without(lacking)
                            : usual));
    return Scene.of(
            "has white settlements c3.N; has white development knight; has white cards 4 brick 1 lumber 1 wool 2 grain 3 ore; turn red rolled;"
                + more,
            rule)
        .play("red end");
  }

  @Test
  void anExtraTurnHasNoRollAndLeavesTheOrderAlone() {
    Scene scene = extraTurn(Turn.Right.WIN, "").awaits(Phase.MAIN, WHITE);
    assertThat(scene.game().roller()).isEqualTo(RED);
    assertThat(scene.game().turn()).isEqualTo(Turn.extra(WHITE).without(Turn.Right.WIN));
    assertThat(scene.play("white end").awaits(Phase.ROLL, BLUE).game().turnNumber()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "BUILD, white road c3.NE, building or buying",
    "BUILD, white buy, building or buying",
    "BANK_TRADE, white bank brick for ore, trading with the bank",
    "PLAYER_TRADE, white offer brick for ore, trading between players",
    "PLAY_CARD, white knight, playing a development card"
  })
  void aWithheldRightRefusesItsActions(Turn.Right right, String line, String what) {
    extraTurn(right, "").refuses(line, NOT_ALLOWED, "this turn does not allow " + what);
    extraTurn(Turn.Right.WIN, "").allows(line);
  }

  @Test
  void aWinWaitsForATurnThatAllowsIt() {
    extraTurn(Turn.Right.WIN, "option victory-points=3; has white settlements a1.N")
        .play("white city c3.N; white end; blue roll -> 1 1")
        .awaits(Phase.MAIN, BLUE)
        .play("blue end")
        .awaits(Phase.GAME_OVER);
  }

  @Test
  void reactionsRunAfterTheActionsOwnChangesAndHearEachOther() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.on(DiceRolled.class, (table, roll) -> table.give(BLUE, table.hand(RED)));
              rules.on(CardsMoved.class, (table, moved) -> table.draw(WHITE, KNIGHT));
            });
    Scene.of("has red settlements c3.N; turn red", rule)
        .play("red roll -> 2 2")
        .tells(
            "red rolls 4",
            "red receives 1 wool",
            "1 wool from the bank to blue",
            "white draws knight");
  }

  @Test
  void aReactionToThePhaseOrToTheStartIsHeard() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.on(
                  StarterChosen.class,
                  (table, chosen) -> table.give(chosen.player(), Cards.of(ORE)));
              rules.on(PhaseChanged.class, (table, changed) -> table.give(BLUE, Cards.of(WOOL)));
            });
    Scene.of("option first-player=listed", rule)
        .holds(RED, "1 ore")
        .holds(BLUE, "1 wool")
        .play("red settle a1.N")
        .holds(BLUE, "2 wool");
  }

  @Test
  void endlessReactionsAreTheVariantsError() {
    Scene scene =
        Scene.of(
            "turn red rolled",
            HouseRule.of(
                rules -> rules.on(TurnStarted.class, (table, started) -> table.endTurn())));
    assertThatIllegalStateException()
        .isThrownBy(() -> scene.play("red end"))
        .withMessageContaining("never end");
  }

  /** The trigger starts a vote of blue and orange; {@code act 1} in it starts white's veto. */
  private static Variant voting(Class<? extends Event> trigger) {
    return HouseRule.of(
        rules -> {
          rules.on(trigger, (table, event) -> table.interrupt(VOTE, List.of(ORANGE, BLUE)));
          rules
              .action(HouseRule.Act.CODEC)
              .during(VOTE, VETO)
              .listed(player -> List.of(new HouseRule.Act(player, 0), new HouseRule.Act(player, 1)))
              .does(
                  (table, act) -> {
                    List<Player> rest =
                        table.awaited().stream()
                            .filter(other -> !other.equals(act.player()))
                            .toList();
                    if (act.number() == 1) {
                      table.interrupt(VETO, List.of(WHITE));
                    } else if (rest.isEmpty()) {
                      table.resume(table.phase());
                    } else {
                      table.interrupt(table.phase(), rest);
                    }
                  });
        });
  }

  @Test
  void anInterruptionComesBeforeAllThatIsOwedAndTheLatestGoesFirst() {
    Scene.of("has red cards 8 ore; turn white", voting(DiceRolled.class))
        .play("white roll -> 3 4")
        .awaits(VOTE, ORANGE, BLUE)
        .refuses(
            "red discard ore",
            NOT_YOUR_TURN,
            "the game is waiting for orange, blue in the phase vote, which allows act")
        .refuses("white act 0", NOT_YOUR_TURN)
        .play("blue act 0; orange act 1")
        .awaits(VETO, WHITE)
        .play("white act 0")
        .awaits(VOTE, ORANGE)
        .play("orange act 0")
        .awaits(Phase.DISCARD, RED);
  }

  @Test
  void anInterruptionHoldsUpTheNextTurnAndClosesOffers() {
    Scene.of("turn red rolled", voting(TurnEnded.class))
        .play("red end")
        .awaits(VOTE, BLUE, ORANGE)
        .play("blue act 0; orange act 0")
        .tells("vote is over", "blue's turn begins");
    Scene.of("has red cards 1 ore; turn red rolled", voting(OfferMade.class))
        .play("red offer ore for wool to blue")
        .tells(
            "red offers 1 ore for 1 wool to blue",
            "vote awaits blue, orange",
            "red's offer closes");
  }
}
