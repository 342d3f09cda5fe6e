package io.github.catanengine.examples.table;

import static io.github.catanengine.examples.table.Browser.Size.LAPTOP;
import static io.github.catanengine.examples.table.Browser.Size.PHONE;
import static io.github.catanengine.examples.table.Sitting.action;
import static io.github.catanengine.examples.table.Sitting.key;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import io.github.catanengine.ActionGuide;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Guide;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.examples.bots.GreedyBot;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.variants.soccer.Pitch;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Plays variants of which the page knows nothing. */
abstract class VariantsAtTheTable extends AtTheTable {
  private static final Corner KNIGHT = Corner.parse("a1.SE");
  private static final String KNIGHTS =
      """
      catan 1
      players red blue white
      board beginner
      variant cities-and-knights
      barbarians 2 attacked
      has red cities a1.S
      has red settlements b1.S
      has red roads a1.SW a1.SE b2.W a1.E
      has red basic-knights a1.SW a1.SE
      has red cards 3 ore 2 grain 2 wool 1 paper
      has blue cities e3.S d4.S c5.N
      has blue roads e3.SE
      has blue basic-knights a1.NE
      has blue cards 2 ore 2 coin 1 brick
      has blue progress crane merchant
      has white settlements c2.S
      has white cards 2 grain
      """;

  private Browser.Size sizeFor(String variants) {
    return variants.contains("knights") == (knightsSize() == PHONE) ? PHONE : LAPTOP;
  }

  @ParameterizedTest
  @CsvSource({
    "3, 3, cities-and-knights",
    "3, 3, seafarers",
    "4, 4, soccer-field; teams; card-trades; relics; welfare"
  })
  void aGameIsPlayedToItsEnd(int players, int points, String variants) throws IOException {
    play(
        sizeFor(variants),
        game(players, variants).option("victory-points", String.valueOf(points)));

    assertThat(page.text("#log")).contains(table.view().winner().orElseThrow() + " wins with");
    assertThat(page.cutOff("#prompt, a[download][href=record], .player")).isEmpty();
    page.press(key("Statistics"));
    page.await("the statistics", () -> page.has("#statistics[open] #charts svg"));
    page.photograph("statistics");
  }

  /** Plays mostly as a bot would, but often takes any legal action, which must be on offer too. */
  private void play(Browser.Size size, GameConfig.Builder game) throws IOException {
    sit(size, GameState.start(game.build()), seat -> new Haggler(greedy(seat)), new Random(1));
    Random random = new Random(2);
    Bot adviser = new GreedyBot(random);
    for (int decisions = 0; table.view().winner().isEmpty(); decisions++) {
      assertThat(decisions).isLessThan(3000);
      PlayerView view = table.view();
      page.photograph(view.variants().get(0).name() + "-" + view.phase() + "-" + view.round() / 8);
      List<Action> legal = view.legalActions();
      Action chosen =
          random.nextInt(4) == 0 ? legal.get(random.nextInt(legal.size())) : adviser.choose(view);
      table.perform(legal.stream().filter(Decline.class::isInstance).findFirst().orElse(chosen));
    }
    page.photograph("over");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "alchemist crane engineer inventor",
        "irrigation medicine mining road-building",
        "smith commercial-harbor master-merchant merchant",
        "merchant-fleet resource-monopoly trade-monopoly wedding",
        "bishop deserter diplomat saboteur",
        "intrigue spy warlord"
      })
  void everyProgressCardIsPlayedFromTheHand(String cards) throws IOException {
    String turn = cards.startsWith("alchemist") ? "turn red" : "turn red rolled";
    sit(
        knightsSize(),
        GameRecord.parse(KNIGHTS + "has red progress " + cards + "\n" + turn).state());
    page.photograph("cards-" + cards.substring(0, 5));
    for (String card : Splitter.on(' ').split(cards)) {
      ActionGuide verb =
          Lists.reverse(Guide.of(table.view()).actions()).stream()
              .filter(it -> it.card().orElse("").equals(card))
              .findFirst()
              .orElseThrow();
      table.perform(
          table.view().legalActions().stream()
              .filter(verb.codec().type()::isInstance)
              .findFirst()
              .orElseThrow(() -> new AssertionError(card + " cannot be played")));
      while (!table.view().phase().equals(Phase.MAIN)) {
        page.photograph("phase-" + table.view().phase());
        table.perform(table.view().legalActions().get(0));
      }
      assertThat(page.has(key("held " + card))).isFalse();
    }
  }

  /** Looks through random games for a moment at which each verb is legal, and takes it there. */
  @ParameterizedTest
  @CsvSource({
    "4, cities-and-knights, improve metropolis move-knight chase retreat aqueduct draw give barter"
        + " dismiss discard-progress pass wall",
    "4, seafarers scenario=new-shores, ship sail gold pirate",
    "4, seafarers scenario=fog-islands, explore",
    "4, seafarers scenario=forgotten-tribe, gift place-harbor",
    "4, seafarers scenario=cloth, pirate",
    "4, seafarers scenario=pirate-islands, forfeit rob attack",
    "4, seafarers scenario=wonders, claim wonder",
    "4, seafarers scenario=new-world, draw-harbor",
    "2, neutrals; exile; robbers-harvest; card-trades; weather, neutral-road banish harvest sell forecast"
  })
  void everyOtherVerbIsOnOffer(int players, String variants, String verbs) throws IOException {
    Set<String> wanted = new HashSet<>(Splitter.on(' ').splitToList(verbs));
    Random random = new Random(1);
    GameState start = GameState.start(game(players, variants).build());
    GameState game = start;
    for (int step = 1; !wanted.isEmpty(); step++) {
      assertThat(step).as("steps without %s", wanted).isLessThan(200_000);
      List<Action> legal = game.legalActions();
      Action action = legal.get(random.nextInt(legal.size()));
      String verb = Splitter.on(' ').splitToList(GameRecord.line(game.config(), action)).get(1);
      if (game.awaited().size() == 1 && wanted.remove(verb)) {
        if (table != null) {
          table.close();
        }
        table = new Sitting(page, game, action.player(), AtTheTable::greedy, new Random(1), 0);
        page.open(table.address(), sizeFor(variants));
        page.photograph("before-" + verb + "-" + variants.replaceAll(".*\\W", ""));
        table.perform(action);
      }
      game = game.apply(action, random).state();
      game = game.winner().isPresent() || step % 3000 == 0 ? start : game;
    }
  }

  @Test
  void aPlaceWithSeveralUsesAsksWhichAndCommoditiesAreTraded() throws IOException {
    sit(PHONE, GameRecord.parse(KNIGHTS + "turn red rolled").state());
    page.press(
        key(
            "corner "
                + table.view().board().corners().stream()
                    .filter(KNIGHT::equals)
                    .findAny()
                    .orElseThrow()));
    page.photograph("which");
    assertThat(page.keys("#choices button")).containsExactly("promote", "activate");
    page.press(action("promote"));
    assertThat(table.view().pieceAt(KNIGHT).orElseThrow().piece()).hasToString("strong-knight");
    page.press(action("offer"), key("gives paper"), key("wants coin"));
    page.photograph("commodities");
    assertThat(page.cutOff("#choices button")).isEmpty();
    page.press(action("offer"));
    assertThat(table.history().actions().get(1)).hasToString("red offer 1 paper for 1 coin");
  }

  @Test
  void aTurnThatCannotEndSaysWhy() throws IOException {
    String cards = "has red progress spy spy warlord smith mining\n";
    sit(LAPTOP, GameRecord.parse(KNIGHTS + cards + "turn red rolled").state());
    page.press(action("end"));
    page.photograph("five-cards");
    assertThat(page.text("#refusal")).contains("progress card");
  }

  @Test
  void displayNamesAreShownAsText() throws IOException {
    GameConfig config = game(2, "harbormaster").displayName("blue", "<i>Mary Ann").build();
    sit(PHONE, Position.of(config).beforeRoll(config.player("blue")).build());
    assertThat(page.text("#players")).contains("<i>Mary Ann").doesNotContain("blue");
    assertThat(page.text("#log")).contains("Harbormaster. ", "<i>Mary Ann rolls");
    assertThat(page.has("i")).isFalse();
  }

  @Test
  void playersWithOneDisplayNameAreToldApart() throws IOException {
    GameConfig config =
        game(2, "harbormaster").displayName("red", "Ann").displayName("blue", "ann").build();
    sit(LAPTOP, Position.of(config).build());
    assertThat(page.text("#players")).contains("Ann (red)", "ann (blue)");
  }

  @Test
  void aPluginsActionsArePutTogetherFromTheirFields() throws IOException {
    GameConfig config =
        GameConfig.builder().players("red", "blue").addVariant(Begging.variant()).seed(1).build();
    Player red = config.player("red");
    sit(LAPTOP, Position.of(config).afterRoll(red).build());
    page.press(action("beg"), key("card grain"));
    assertThat(page.text("#log")).contains("1 grain from the bank to red");

    page.press(action("pray"), key("hex c3"), key("tone bold"));
    page.press(key("wish ore"), key("wish ore"), key("these"));
    page.type("#choices input", "3" + Keys.ENTER);
    page.press(key("Done"));
    page.photograph("form");
    assertThat(page.text("#refusal")).isEqualTo("pray for a friend");
    page.press(key("friends blue"), key("Done"));
    assertThat(table.history().actions())
        .last()
        .isEqualTo(
            new Begging.Pray(
                red,
                Hex.parse("c3"),
                Begging.Tone.BOLD,
                Cards.of(2, Resource.ORE),
                3,
                List.of(config.player("blue"))));
  }

  @ParameterizedTest
  @CsvSource({
    "paired, orange, Paired turn, road settle city buy bank end",
    "special-build, brown, Special build, road settle city buy end"
  })
  void anExtraTurnSaysWhatItIs(String turns, String roller, String title, String verbs)
      throws IOException {
    GameConfig config = game(6, "five-six turns=" + turns).build();
    sit(PHONE, Position.of(config).afterRoll(config.player(roller)).build());
    page.photograph(turns);
    assertThat(page.text("#prompt")).isEqualTo(title);
    assertThat(String.join(" ", page.keys("#choices button"))).isEqualTo(verbs);
    assertThat(page.text("#log")).containsIgnoringCase("red's " + title).doesNotContain("without");
  }

  @Test
  void soccerExplainsItsSpots() throws IOException {
    sit(PHONE, GameState.start(game(3, "soccer-field").option("first-player", "listed").build()));
    assertThat(page.text("#choices .note")).contains("team spot", "spectator spots");
    assertThat(page.cutOff("#choices .note")).isEmpty();
    page.press("#menu");
    page.photograph("help");
    assertThat(page.text("#topics")).contains("Soccer field", "The distance rule is lifted");
  }

  @Test
  void aLoneTeamKicksForTheVisitorsFirstAndTheResultIsInSight() throws IOException {
    GameConfig config = game(6, "five-six; soccer-field").build();
    GameState start = GameState.start(config);
    Pitch pitch = Pitch.in(start).orElseThrow();
    int number = start.board().token(pitch.hex()).orElseThrow();
    Player red = config.player("red");
    GameState game =
        Position.of(config)
            .place(red, Piece.SETTLEMENT, pitch.teamSpots().get(0))
            .played(config.player("brown"), 3, DevelopmentCard.KNIGHT)
            .beforeRoll(red)
            .build();
    sit(
        LAPTOP,
        game,
        AtTheTable::greedy,
        alwaysRolling(Outcome.dice(number / 2, (number + 1) / 2)));
    page.press(action("roll"));
    assertThat(page.text("#prompt")).isEqualTo("Kick for the visitors");
    page.press(action("kick"));
    assertThat(page.text("#prompt")).isEqualTo("Your kick");
    page.press(action("kick"), key("cards ore 1"));
    page.photograph("six");
    assertThat(page.cutOff(".player, .badge, #match, #choices button, #hand, #log li:last-child"))
        .isEmpty();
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
    GameState game = GameRecord.parse(record).state();
    sit(PHONE, game, AtTheTable::greedy, alwaysRolling(Outcome.dice(2, 3)));
    page.press(action("roll"));
    page.photograph("bet");
    assertThat(page.text("#match")).contains("Match in progress", "visitors", "<i&amp;");
    page.press(key("stake ore"), ".option:has(.name)");
    assertThat(page.text("#match")).contains("Last match", "red wins the bet and takes 2 ore");
    assertThat(page.has("i")).isFalse();
  }
}
