package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.NOT_ENOUGH_CARDS;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.actions.Refusal.Code.NO_SUCH_OFFER;
import static io.github.catanengine.actions.Refusal.Code.WRONG_CARDS;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PARTNER;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.Offer;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTradeTest {
  private static Scene table() {
    return Scene.of(
        "has red cards 6 wool 1 grain; has blue cards 2 ore; has white cards 1 brick 1 ore; has red development knight; turn red rolled");
  }

  private static List<String> offers(Scene scene) {
    return scene.game().offers().stream().map(OpenOffer::toString).toList();
  }

  @Test
  void acceptingAnOfferToOnePlayerTradesAtOnce() {
    table()
        .play("red offer 2 wool for 1 ore to blue")
        .awaits(Phase.MAIN, BLUE, RED)
        .lists(BLUE, "accept red; decline red")
        .refuses(
            "white accept red", NO_SUCH_OFFER, "red has no offer that awaits an answer from white")
        .play("blue accept red")
        .tells(
            "blue accepts red's offer",
            "red trades 2 wool for 1 ore with blue",
            "red's offer closes")
        .holds(RED, "4 wool 1 grain 1 ore")
        .holds(BLUE, "2 wool 1 ore")
        .awaits(Phase.MAIN, RED);
  }

  @Test
  void withTwoPlayersEveryOfferIsToOne() {
    Scene.of("players red blue; has red cards 1 wool; has blue cards 1 ore; turn red rolled")
        .play("red offer wool for ore; blue accept red")
        .holds(RED, "1 ore");
  }

  @Test
  void acceptingAnOfferToSeveralMirrorsItForThePlayerOnTurnToPick() {
    Scene scene =
        table()
            .play("red offer 2 wool for 1 ore")
            .awaits(Phase.MAIN, BLUE, WHITE, ORANGE, RED)
            .lists(ORANGE, "decline red")
            .refuses("orange accept red", NOT_ENOUGH_CARDS)
            .play("white accept red; blue accept red")
            .holds(RED, "6 wool 1 grain")
            .refuses("blue accept red; blue decline red; blue accept white", NO_SUCH_OFFER);
    assertThat(offers(scene))
        .containsExactly(
            "red offers 2 wool for 1 ore to orange",
            "blue offers 1 ore for 2 wool to red",
            "white offers 1 ore for 2 wool to red");
    scene.play("red accept white").holds(WHITE, "1 brick 2 wool").holds(BLUE, "2 ore");
    assertThat(offers(scene)).isEmpty();
  }

  @Test
  void theLastAddresseeOfSeveralStillMirrors() {
    Scene scene =
        table()
            .play("red offer wool for ore; orange decline red; white decline red; blue accept red");
    assertThat(offers(scene)).containsExactly("blue offers 1 ore for 1 wool to red");
  }

  @Test
  void aMirroredOfferOutlivesTheOneThatItAnswered() {
    table()
        .play("red offer wool for ore; blue accept red; red offer grain for brick; red withdraw")
        .play("red accept blue")
        .holds(BLUE, "1 wool 1 ore");
  }

  @Test
  void anOfferClosesWhenNobodyIsLeftToAnswer() {
    table()
        .play("red offer wool for ore; white decline red; blue decline red")
        .tells("blue declines red's offer")
        .play("orange decline red")
        .tells("orange declines red's offer", "red's offer closes")
        .refuses("red withdraw", NO_SUCH_OFFER, "red has no open offer");
  }

  @Test
  void aNewOfferReplacesTheOldAndWithdrawRemovesIt() {
    Scene scene =
        table()
            .play(
                "blue offer ore for wool; red offer wool for ore; red offer grain for brick to white");
    assertThat(offers(scene))
        .containsExactly(
            "red offers 1 grain for 1 brick to white", "blue offers 1 ore for 1 wool to red");
    assertThat(offers(scene.play("blue withdraw")))
        .containsExactly("red offers 1 grain for 1 brick to white");
  }

  @Test
  void aCounterOfferDeclines() {
    table()
        .play("red offer wool for ore to blue; blue offer ore for 2 wool")
        .tells(
            "blue declines red's offer",
            "red's offer closes",
            "blue offers 1 ore for 2 wool to red")
        .awaits(Phase.MAIN, RED)
        .play("white offer brick for wool; red decline white; red accept blue")
        .holds(BLUE, "2 wool 1 ore");
  }

  @ParameterizedTest
  @ValueSource(strings = {"red end", "red bank wool for ore", "red knight"})
  void anyOtherActionOfThePlayerOnTurnClosesAllOffers(String line) {
    assertThat(offers(table().play("red offer wool for ore; blue accept red").play(line)))
        .isEmpty();
  }

  @Test
  void everyTradeIncludesThePlayerOnTurn() {
    table()
        .refuses(
            "blue offer ore for brick to white",
            WRONG_PARTNER,
            "a trade is between red, who is on turn, and one opponent")
        .refuses("red offer wool for ore to red; blue offer ore for wool to blue", WRONG_PARTNER)
        .allows("blue offer ore for wool to red");
  }

  @Test
  void bothSidesGiveSomethingDifferentAndTheMakerHoldsTheirs() {
    table()
        .refuses("red offer wool for none; red offer none for ore", WRONG_CARDS)
        .refuses(
            "red offer 2 wool for 1 wool 1 ore",
            WRONG_CARDS,
            "no resource may be on both sides of a trade")
        .refuses("red offer 7 wool for ore", NOT_ENOUGH_CARDS)
        .allows("red offer wool for 19 lumber");
  }

  @Test
  void aHugeDemandCanBeMadeButNeverMet() {
    table()
        .play(Offer.of(RED, Cards.of(WOOL), Cards.of((1 << 24) + 1, ORE), BLUE))
        .lists(BLUE, "decline red");
  }

  @Test
  void nobodyOffersBeforeTheRollIsResolved() {
    Scene.of("has blue cards 1 ore; turn red")
        .refuses("blue offer ore for wool", NOT_YOUR_TURN)
        .play("red roll -> 3 4")
        .refuses("blue offer ore for wool", NOT_YOUR_TURN);
  }
}
