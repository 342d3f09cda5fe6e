package io.github.catanengine.examples.table;

import static io.github.catanengine.examples.table.Browser.Size.LAPTOP;
import static io.github.catanengine.examples.table.Browser.Size.PHONE;
import static io.github.catanengine.examples.table.Sitting.action;
import static io.github.catanengine.examples.table.Sitting.key;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.io.IOException;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.interactions.PointerInput;

/** All the tests that each browser passes: the base game's here, and the variants' inherited. */
abstract class BrowserTests extends VariantsAtTheTable {
  @ParameterizedTest
  @EnumSource(names = {"MOUSE", "TOUCH"})
  void aSlowDoubleClickBuysOnce(PointerInput.Kind pointer) throws IOException {
    sit(
        pointer == PointerInput.Kind.TOUCH ? PHONE : LAPTOP,
        position(
            "has red roads a2.NW",
            "has red cards 6 ore 6 grain 3 wool 1 brick 1 lumber",
            "turn red rolled"));
    page.point(pointer, action("buy"), 2);
    if (pointer == PointerInput.Kind.TOUCH) {
      page.tap(key("corner a2.N")); // That only zooms in.
    }
    page.point(pointer, key("corner a2.N"), 2);
    assertThat(table.history().actions())
        .map(String::valueOf)
        .containsExactly("red buy", "red settle a2.N");
    page.point(pointer, key("corner a2.N"), 1);
    assertThat(table.history().actions()).last().hasToString("red city a2.N");
  }

  @Test
  void aFingerZoomsInAndBuildsOnSixPlayersBoard() throws IOException {
    sit(PHONE, GameState.start(game(6, "five-six").option("first-player", "listed").build()));
    page.photograph("six");
    assertThat(page.cutOff("#board > svg, .player")).isEmpty();
    assertThat(page.height("[data-harbor] text")).isGreaterThan(8);
    page.tap(key("corner c3.N"));
    page.photograph("six-zoomed");
    assertThat(table.history().size()).isZero();
    assertThat(page.height(".spot")).isGreaterThan(43);
    page.tap(key("corner c3.N"));
    page.tap(key("side c3.NE"));
    assertThat(table.history().actions())
        .map(String::valueOf)
        .startsWith("red settle c3.N", "red road c3.NE");
    page.photograph("six-later");
    assertThat(page.cutOff("#board > svg, #log li:nth-last-child(-n+2)")).isEmpty();
  }

  @Test
  void aRefusalGivesItsReasonAndTheBankTrades() throws IOException {
    sit(LAPTOP, position("has red cards 3 wool 1 brick", "turn red rolled"));
    page.click(action("buy"));
    assertThat(page.text("#refusal"))
        .isEqualTo(
            table.view().check(BuyCard.of(table.view().player("red"))).orElseThrow().message());
    page.click("[data-attempt='corner c2.N']");
    assertThat(page.text("#refusal")).contains("c2.N");
    page.photograph("refusal");
    page.press(action("bank"), key("gives wool"), key("wants lumber"));
    page.photograph("bank");
    assertThat(page.faintTexts()).isEmpty();
    assertThat(page.text(action("bank"))).isEqualTo("Trade 3 wool for 1 lumber");
    page.press(action("bank"));
    assertThat(page.text("#refusal")).isEmpty();
    assertThat(page.keys(".spot.legal"))
        .containsExactlyInAnyOrder(
            "side a1.NW", "side a1.E", "side a2.NW", "side e4.SE", "side e4.SW");
    page.click(key("side a1.E"));
    assertThat(page.has("[data-piece=road][data-place='a1.E']")).isTrue();
    assertThat(table.view().hand()).isEqualTo(Cards.none());
  }

  @Test
  void aRefusedOffersReasonIsInSightOnAPhone() throws IOException {
    sit(PHONE, position("has red cards 3 wool", "turn red rolled"));
    page.tap(action("offer"));
    page.tap(key("gives wool"));
    page.tap(action("offer"));
    page.photograph("refused-offer");
    assertThat(page.text("#refusal")).contains("both sides");
    assertThat(page.cutOff("#refusal, #choices button")).isEmpty();
  }

  @Test
  void aKnightRobsTheChosenVictim() throws IOException {
    sit(LAPTOP, position("has red development knight monopoly", "turn red"));
    page.press(action("knight"), key("play"), key("hex c2"));
    page.photograph("victims");
    page.press(key("victim white"));
    assertThat(page.text("#log")).contains("red steals 1 grain from white");
    page.press(action("monopoly"), key("resource ore"));
    assertThat(page.text("#refusal")).isNotEmpty();
    assertThat(table.view().hand()).isEqualTo(Cards.of(Resource.GRAIN));
  }

  @Test
  void yearOfPlentyAsksWhichCards() throws IOException {
    sit(PHONE, position("has red development year-of-plenty", "turn red"));
    page.press(action("year-of-plenty"));
    page.photograph("plenty");
    page.press(key("cards wool 1 ore 1"));
    assertThat(table.view().hand()).isEqualTo(Cards.of(Resource.ORE, Resource.WOOL));
  }

  @Test
  void aSevenAsksForDiscards() throws IOException {
    sit(PHONE, position("has red cards 5 wool 3 brick", "turn red", "red roll -> 3 4"));
    page.point(PointerInput.Kind.TOUCH, key("cards wool"), 3);
    assertThat(page.has(key("these") + ":disabled")).isTrue();
    page.press(key("cards brick"));
    page.photograph("discard");
    page.press(key("these"));
    assertThat(table.view().hand()).isEqualTo(Cards.ofCounts(2, 0, 2, 0, 0));
  }

  @Test
  void thePanelTellsHowAnOfferWasAnswered() throws IOException {
    GameState game = position("has red cards 3 wool", "turn red rolled");
    Player red = game.player("red");
    Function<Player, Bot> bots =
        seat ->
            view ->
                view.check(Accept.of(seat, red)).isEmpty()
                    ? Accept.of(seat, red)
                    : Decline.of(seat, red);
    sit(PHONE, game, bots, new Random(1));
    page.press(action("offer"), key("gives wool"), key("wants brick"), action("offer"));
    assertThat(page.text("#choices")).contains("Everybody declined your offer");
    page.press(action("offer"), key("gives wool"), key("wants ore"), action("offer"));
    page.photograph("accepted");
    assertThat(page.text("#choices"))
        .contains("blue accepts your 1 wool for 1 ore", "white declined", "Trade with blue");
    page.press(action("accept"));
    assertThat(table.view().hand()).isEqualTo(Cards.ofCounts(0, 0, 2, 0, 1));
    assertThat(page.has(".offer")).isFalse();
  }

  @Test
  void aCounterBeginsWithCardsThatThePersonHolds() throws IOException {
    GameState game =
        position("has red cards 1 wool", "turn blue rolled", "blue offer 1 ore for 1 brick to red");
    Player red = game.player("red");
    Function<Player, Bot> bots =
        seat ->
            view ->
                view.check(Accept.of(seat, red)).isEmpty()
                    ? Accept.of(seat, red)
                    : greedy(seat).choose(view);
    sit(LAPTOP, game, bots, new Random(1));
    page.photograph("asked");
    page.press(key("Counter"), key("wants ore"), action("offer"));
    assertThat(page.text("#log"))
        .containsPattern("red trades 1 wool for 2 ore|blue trades 2 ore for 1 wool");
  }

  @Test
  void twoWindowsFollowOneGameQuietly() throws IOException {
    sit(LAPTOP, GameState.start(game(3, "supply").option("first-player", "listed").build()));
    page.pace("400");
    page.probe("watchRefusals");
    page.inAnotherWindow(
        () -> {
          page.open(table.address(), LAPTOP);
          page.pace("400");
          page.probe("watchRefusals");
          page.press(key("corner c3.N"), key("side c3.NE"));
          assertThat(page.probe("refusalsSeen")).isEqualTo("");
        });
    page.await(
        "the first window to catch up", () -> page.text("#log").contains("blue starts with"));
    assertThat(page.probe("refusalsSeen")).isEqualTo("");

    page.resize(PHONE);
    assertThat(page.cutOff("#log li:last-child")).isEmpty();
    page.settle();
    page.press(".spot");
    assertThat(page.text("#log li:last-child")).contains("red");
    assertThat(page.cutOff("#log li:last-child")).isEmpty();
  }

  @Test
  void thePersonResignsAndTheBotsPlayOn() throws IOException {
    sit(PHONE, position("turn red"));
    page.pace("");
    page.press("#menu", key("Resign…"));
    assertThat(table.history().size()).isZero();
    page.probe("pressOnly", key("Yes, I resign"));
    page.await("the resignation", () -> page.has(".resigned"));
    assertThat(page.text("#prompt")).isEqualTo("Waiting for blue…");
    page.pace("0");
    page.await("a bot's roll", () -> page.text("#log").contains("blue rolls"));
  }

  @Test
  void anotherGameOnTheSamePortReplacesTheOldOne() throws IOException {
    sit(LAPTOP, position("has red cards 1 brick 1 lumber", "turn red rolled"));
    page.press(key("side a1.E"));
    int port = table.address().getPort();
    table.close();
    GameState next = position("turn red");
    table = new Sitting(page, next, next.player("red"), AtTheTable::greedy, new Random(1), port);
    page.await("the new game", () -> page.has(action("roll")));
    assertThat(page.text("#log") + page.text("#refusal")).isEmpty();
  }
}
