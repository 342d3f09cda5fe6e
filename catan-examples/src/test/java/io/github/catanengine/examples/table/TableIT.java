package io.github.catanengine.examples.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.examples.bots.GreedyBot;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.variants.soccer.Kick;
import io.github.catanengine.variants.soccer.Pitch;
import io.github.catanengine.variants.soccer.SoccerField;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Plays at the table in Chromium, by clicking. */
class TableIT {
  private static final String POSITION =
      """
      catan 1
      players red blue white
      board beginner
      has red settlements a1.N e4.S
      has red roads a1.NE
      has blue settlements c2.N
      has white settlements c2.S
      has blue cards 3 ore
      has white cards 2 grain
      """;

  private static Browser page;
  private TableServer server;
  private Host host;

  @BeforeAll
  static void openBrowser() {
    page = new Browser();
  }

  @AfterAll
  static void closeBrowser() {
    page.close();
  }

  @AfterEach
  void leave() {
    server.close();
    assertThat(page.errors()).isEmpty();
  }

  private void sit(GameState game, Function<Player, Bot> bots, RandomGenerator chance)
      throws IOException {
    host = new Host(game, game.players().get(0), bots, chance);
    server = TableServer.start(host, 0);
    page.open(server.address());
  }

  private static Bot greedy(Player seat) {
    return new GreedyBot(new Random(seat.seat()));
  }

  private static GameState position(String... lines) {
    return GameRecord.parse(POSITION + String.join("\n", lines)).state();
  }

  private static RandomGenerator alwaysRolling(Outcome dice) {
    return new Random() {
      private static final long serialVersionUID = 1;

      @Override
      public int nextInt(int bound) {
        return Odds.twoDice().outcomes().indexOf(dice);
      }
    };
  }

  private static String key(String key) {
    return "[data-key='" + key + "']";
  }

  private static String action(String type) {
    return "button[data-action=" + type + "]";
  }

  @Test
  void aSoccerFieldGameIsPlayedToItsEnd() throws IOException {
    GameState start =
        GameState.start(
            GameConfig.builder()
                .players("red", "blue", "white", "orange")
                .board(NamedBoard.BEGINNER)
                .option("first-player", "listed")
                .addVariant(SoccerField.standard().withHex(Hex.parse("d5")))
                .seed(1)
                .build());
    sit(start, player -> new Haggler(greedy(player)), new Random(1));
    page.photograph("set-up");
    List<Corner> corners = start.board().corners();
    Corner teamSpot = Pitch.in(start).orElseThrow().teamSpots().get(0);
    page.click(key("corner " + corners.get(corners.indexOf(teamSpot))));
    for (int decisions = 0; !page.has("body[data-state=over]"); decisions++) {
      assertThat(decisions).isLessThan(1000);
      page.photograph("game-" + host.view().phase());
      decide();
      assertThat(page.text("#refusal")).isEmpty();
    }
    page.photograph("over");

    assertThat(page.has("a[download][href=record]")).isTrue();
    try (InputStream record = server.address().resolve("record").toURL().openStream()) {
      History game = GameRecord.parse(new String(record.readAllBytes(), StandardCharsets.UTF_8));
      Player winner = game.state().winner().orElseThrow();
      assertThat(page.text("#log")).contains("a match begins", winner + " wins with");
      assertThat(game.steps()).anyMatch(step -> step.action().equals(Kick.of(start.player("red"))));
    }
  }

  /** Takes the first thing that the page offers, building before it ends the turn. */
  private static void decide() {
    if (page.has(action("discard"))) {
      while (page.has(action("discard") + ":disabled")) {
        page.click("[data-picker=discard] .card:enabled");
      }
      page.click(action("discard"));
      return;
    }
    page.click(
        Stream.of(
                action("robber"),
                action("decline"),
                ".spot.legal.corner",
                ".spot.legal",
                "#choices button")
            .filter(page::has)
            .findFirst()
            .orElseThrow());
  }

  @Test
  void aRefusalGivesItsReasonAndTheBankTrades() throws IOException {
    sit(
        position("has red cards 3 wool 1 brick", "turn red rolled"),
        TableIT::greedy,
        new Random(1));
    page.click(action("buy"));
    assertThat(page.text("#refusal"))
        .isEqualTo(
            host.view().check(BuyCard.of(host.view().player("red"))).orElseThrow().message());
    page.photograph("refusal");
    page.click(key("sell wool"));
    page.click(key("buy lumber"));
    page.photograph("bank");
    assertThat(page.text(action("bank"))).isEqualTo("Trade 3 wool for 1 lumber");
    page.click(action("bank"));
    assertThat(page.text("#refusal")).isEmpty();
    assertThat(page.keys(".spot.legal"))
        .containsExactlyInAnyOrder(
            "side a1.NW", "side a1.E", "side a2.NW", "side e4.SE", "side e4.SW");
    page.click(key("side a1.E"));
    assertThat(page.has("[data-piece=road][data-place='a1.E']")).isTrue();
    assertThat(host.view().hand()).isEqualTo(Cards.none());
  }

  @Test
  void aKnightRobsTheChosenVictim() throws IOException {
    sit(
        position("has red development knight monopoly", "turn red"),
        TableIT::greedy,
        new Random(1));
    page.click(action("knight"));
    page.click(key("hex c2"));
    page.photograph("victims");
    page.click(action("robber") + ":nth-child(2)");
    assertThat(page.text("#log")).contains("red steals 1 grain from white");
    page.click(action("monopoly"));
    assertThat(page.text("#refusal")).isNotEmpty();
    assertThat(host.view().hand()).isEqualTo(Cards.of(Resource.GRAIN));
  }

  @Test
  void yearOfPlentyAsksWhichCards() throws IOException {
    sit(position("has red development year-of-plenty", "turn red"), TableIT::greedy, new Random(1));
    page.click(action("year-of-plenty"));
    page.photograph("plenty");
    page.click("#choices button:has([data-card=ore]):has([data-card=wool])");
    assertThat(host.view().hand()).isEqualTo(Cards.of(Resource.ORE, Resource.WOOL));
  }

  @Test
  void anOfferIsCounteredUntilItIsAccepted() throws IOException {
    GameState game = position("has red cards 3 wool", "turn red rolled");
    Player red = game.player("red");
    Offer counter =
        Offer.of(game.player("blue"), Cards.of(Resource.ORE), Cards.of(3, Resource.WOOL));
    Function<Player, Bot> bots =
        player ->
            view -> {
              if (!player.equals(counter.player())) {
                return Decline.of(player, red);
              }
              return view.offers().get(0).gives().size() == 1 ? counter : Accept.of(player, red);
            };
    sit(game, bots, new Random(1));
    for (String key : List.of("Players", "gives wool", "wants ore", "Offer")) {
      page.click(key(key));
    }
    assertThat(page.text("#offers")).contains("blue offers 1 ore for 3 wool");
    page.click(key("Counter"));
    page.click(key("gives less wool"));
    page.photograph("counter");
    page.click(action("offer"));
    assertThat(host.view().hand()).isEqualTo(Cards.of(Resource.ORE, Resource.WOOL));
  }

  @Test
  void aBotsOfferIsCounteredOffTurn() throws IOException {
    GameState game =
        position("has red cards 1 wool", "turn blue rolled", "blue offer 1 ore for 1 wool to red");
    Player red = game.player("red");
    Function<Player, Bot> bots =
        seat -> {
          Bot usual = greedy(seat);
          return view ->
              view.check(Accept.of(seat, red)).isEmpty()
                  ? Accept.of(seat, red)
                  : usual.choose(view);
        };
    sit(game, bots, new Random(1));
    page.click(key("Counter"));
    page.click(key("wants ore"));
    page.click(action("offer"));
    assertThat(page.text("#log"))
        .containsPattern("red trades 1 wool for 2 ore|blue trades 2 ore for 1 wool");
  }

  @Test
  void anotherVariantsActionIsAPlainButton() throws IOException {
    GameConfig config =
        GameConfig.builder().players("red", "blue").addVariant(Begging.variant()).seed(1).build();
    sit(
        Position.of(config).afterRoll(config.player("red")).build(),
        TableIT::greedy,
        new Random(1));
    page.click(key("Beg grain"));
    assertThat(host.view().hand()).isEqualTo(Cards.of(Resource.GRAIN));
    assertThat(page.text("#log")).contains("1 grain from the bank to red");
  }

  @Test
  void aSevenAsksForDiscards() throws IOException {
    sit(
        position("has red cards 5 wool 3 brick", "turn red", "red roll -> 3 4"),
        TableIT::greedy,
        new Random(1));
    for (String resource : List.of("wool", "wool", "brick", "wool")) {
      assertThat(page.has(action("discard") + ":disabled")).isTrue();
      page.click(key("discard " + resource));
    }
    page.photograph("discard");
    page.click(action("discard"));
    assertThat(host.view().hand()).isEqualTo(Cards.ofCounts(2, 0, 2, 0, 0));
  }

  @Test
  void aSpectatorBetsAndNamesStayText() throws IOException {
    String record =
        """
        catan 1
        players red <i&amp;
        board beginner
        variant soccer-field hex=d5
        has red settlements d5.SW
        has red cards 1 ore
        has <i&amp; cities d5.N
        turn red
        """;
    sit(GameRecord.parse(record).state(), TableIT::greedy, alwaysRolling(Outcome.dice(2, 3)));
    page.click(action("roll"));
    page.photograph("bet");
    assertThat(page.text("#match")).contains("Match in progress", "visitors", "<i&amp;");
    page.click(action("bet") + ":has([data-card=ore]):has(.name)");
    page.photograph("result");
    assertThat(page.text("#match")).contains("Last match", "red wins the bet and takes 2 ore");
    assertThat(page.has("i")).isFalse();
  }
}
