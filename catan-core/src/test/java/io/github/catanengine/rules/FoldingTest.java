package io.github.catanengine.rules;

import static io.github.catanengine.board.Piece.SETTLEMENT;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.BankTraded;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsDiscarded;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.DevelopmentCardPlayed;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.DiscardRequired;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.OfferClosed;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.PieceRemoved;
import io.github.catanengine.events.PlayersTraded;
import io.github.catanengine.events.ResourceMonopolized;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.events.RobberMoved;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.events.TurnResumed;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every {@link Scene} folds each action's events. These are the ways in which folding fails. */
class FoldingTest {
  private static Scene theft() {
    return Scene.of("has blue settlements a1.N; has blue cards 1 wool; turn red")
        .play("red roll -> 3 4; red robber a1 blue");
  }

  @Test
  void eventsCarryVersionOutcomeCountPhaseAndWhoIsAwaited() {
    assertThat(theft().last())
        .containsExactly(
            ActionApplied.of(RED, 2),
            RobberMoved.of(RED, Hex.parse("a1")),
            OutcomeDrawn.of(2),
            CardStolen.of(RED, BLUE, WOOL),
            PhaseChanged.of(Phase.MAIN, List.of(RED)));
  }

  @Test
  void foldingConsultsNoDiceAndNoRule() {
    Events roll = Scene.of("turn red").play("red roll").last();
    assertThat(roll.before().withSeed(99).fold(roll)).isEqualTo(roll.state().withSeed(99));
    GameState gifted = roll.before().fold(List.of(CityBuilt.of(BLUE, Corner.parse("c3.N"))));
    assertThat(gifted.points(BLUE)).isEqualTo(2);
    assertThat(roll.before().pieces()).isEmpty();
  }

  @Test
  void aTheftIsSeenByThiefAndVictimAloneAndCannotBeFoldedWithout() {
    Events step = theft().last();
    assertThat(step.seenBy(RED)).isEqualTo(step.list()).isEqualTo(step.seenBy(BLUE));
    assertThat(step.seenBy(WHITE))
        .contains(CardStolen.hidden(RED, BLUE))
        .isEqualTo(step.seenByOnlooker());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> step.before().fold(step.seenBy(WHITE)))
        .withMessageContaining("redacted");
  }

  @Test
  void eventsOutOfOrderAreRefused() {
    Events step = theft().last();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> step.state().fold(step))
        .withMessageContaining("version");
  }

  static Stream<Event> misfits() {
    return Stream.of(
        OutcomeDrawn.of(5),
        ResourcesProduced.of(RED, Cards.of(20, ORE)),
        ResourcesProduced.of(Player.of(9, "green"), Cards.of(ORE)),
        CostPaid.of(RED, Cards.of(ORE)),
        CostPaid.of(BLUE, Cards.of(WOOL)),
        CardsDiscarded.of(BLUE, Cards.of(WOOL)),
        DiscardRequired.of(BLUE, 2),
        CardStolen.of(RED, BLUE, ORE),
        BankTraded.of(RED, Cards.of(4, ORE), Cards.of(WOOL)),
        PlayersTraded.of(BLUE, RED, Cards.of(WOOL), Cards.of(ORE)),
        ResourceMonopolized.of(RED, BLUE, WOOL, 2),
        DevelopmentCardPlayed.of(RED, KNIGHT),
        DevelopmentCardDrawn.of(RED, DevelopmentCard.named("joker")),
        SettlementBuilt.of(RED, Corner.parse("a1.N")),
        CityBuilt.of(RED, Corner.parse("a1.N")),
        RoadBuilt.of(RED, Side.parse("k9.E")),
        PieceRemoved.of(PlacedPiece.of(RED, SETTLEMENT, Corner.parse("a1.N"))),
        RobberMoved.of(RED, Hex.parse("k9")),
        DiceRolled.of(RED, Outcome.dice(9, 9)),
        OfferClosed.of(RED),
        GameWon.of(BLUE, 10),
        TurnResumed.of(Phase.MAIN),
        new HouseRule.Noted(1));
  }

  @ParameterizedTest
  @MethodSource("misfits")
  void anEventThatDoesNotFitIsRefusedByName(Event event) {
    GameState game = theft().history().start();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.fold(List.of(event)))
        .withMessageStartingWith("cannot fold '" + event + "'");
  }
}
