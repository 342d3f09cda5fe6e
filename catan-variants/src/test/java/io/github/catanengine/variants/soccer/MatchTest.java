package io.github.catanengine.variants.soccer;

import static io.github.catanengine.cards.Resource.WOOL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.laws.Observations;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.variants.Games;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchTest {
  /** Red's city plays the visitors, and everybody else watches. */
  private static final String SOLO =
      """
      variant soccer-field hex=b3
      has red cities b3.N
      has blue settlements b3.NE
      has white settlements b3.SE
      has orange settlements b3.SW
      turn red
      red roll -> 2 2
      blue bet wool on red
      white no-bet
      orange bet wool on visitors
      red kick -> 2 3
      """;

  private final History won = Games.onBeginnerBoard(SOLO + "red kick -> 4 4\nred prize 2 wool");
  private final Player red = won.state().player("red");
  private final Player blue = won.state().player("blue");
  private final Player white = won.state().player("white");
  private final Player orange = won.state().player("orange");

  private Match matchAfter(int actions) {
    return Match.in(won.upTo(actions).state().onlookerView()).orElseThrow();
  }

  private static List<String> log(History game) {
    return Lists.transform(Games.eventsOf(SoccerField.class, game), Event::toString);
  }

  @Test
  void aLearnerObservesTheMatchFromItsOwnSeat() {
    assertThat(Observations.cells(won.upTo(5).state().view(blue)))
        .containsEntry("soccer-field/field b3", 1)
        .containsEntry("soccer-field/teams +3 2", 1)
        .containsEntry("soccer-field/bets +0 2 wool", 1)
        .containsEntry("soccer-field/bets +2 1 wool", 1)
        .containsEntry("soccer-field/scores 1", 5)
        .containsEntry("pile:stakes wool", 2);
    assertThat(Observations.cells(won.upTo(2).state().view(blue), "soccer-field/yet-to-bet"))
        .containsOnlyKeys("+1", "+2");
    assertThat(Observations.cells(won.upTo(6).state().view(blue), "soccer-field/prizes-owed"))
        .containsOnlyKeys("+3");
  }

  @Test
  void aViewShowsEachStageOfTheMatch() {
    assertThat(won.steps())
        .map(step -> step.state().phase())
        .containsExactly(
            SoccerField.BETS,
            SoccerField.BETS,
            SoccerField.BETS,
            SoccerField.KICKS,
            SoccerField.KICKS,
            SoccerField.PRIZES,
            Phase.MAIN);
    assertThat(matchAfter(1).teams()).containsExactly(red);
    assertThat(matchAfter(1).sides()).containsExactly(Optional.empty(), Optional.of(red));
    assertThat(matchAfter(2).yetToBet()).containsExactly(white, orange);
    assertThat(matchAfter(4).bets())
        .containsExactly(Bet.on(blue, WOOL, red), Bet.onVisitors(orange, WOOL));
    assertThat(matchAfter(5).isDraw()).isFalse();
    assertThat(matchAfter(5).prizesOwed()).isEmpty();
    assertThat(matchAfter(6).kicks()).map(BallKicked::score).containsExactly(5, 9);
    assertThat(matchAfter(6).prizesOwed()).containsExactly(red);
    assertThat(matchAfter(5))
        .hasToString(
            "the visitors against red; blue bets 1 wool on red; orange bets 1 wool on the visitors; red kicks 5 for the visitors");
  }

  @Test
  void thereIsNoMatchBeforeOrAfterOneOrWithoutTheVariant() {
    assertThat(Match.in(won.start())).isEmpty();
    assertThat(Match.in(won.state())).isEmpty();
    assertThat(Match.in(Games.onBeginnerBoard("variant harbormaster").state())).isEmpty();
  }

  @Test
  void stakesLieInTheOpenPileUntilTheySettle() {
    assertThat(won.steps())
        .map(step -> step.state().cardsIn(SoccerField.STAKES).count(WOOL))
        .containsExactly(0, 1, 1, 2, 2, 0, 0);
  }

  @Test
  void eventsTellAWin() {
    assertThat(log(won))
        .containsExactly(
            "a match begins between the visitors and red",
            "blue bets 1 wool on red",
            "white does not bet",
            "orange bets 1 wool on the visitors",
            "red kicks 5 for the visitors",
            "red kicks 9, with 1 for the city",
            "red wins the match 9 to 5",
            "orange loses the staked wool",
            "blue wins the bet and takes 2 wool",
            "red takes 2 wool as a prize",
            "the match is over");
  }

  @Test
  void eventsTellALossAndADraw() {
    assertThat(log(Games.onBeginnerBoard(SOLO + "red kick -> 1 1")))
        .contains("the visitors win the match 5 to 3");
    assertThat(log(Games.onBeginnerBoard(SOLO + "red kick -> 2 2")))
        .endsWith(
            "the match is a draw at 5 all",
            "blue takes back the staked wool",
            "orange takes back the staked wool");
  }

  @Test
  void theTurnGoesOnAfterALastPassAndAPrizeThatTheBankLacks() {
    History game =
        Games.onBeginnerBoard(
            """
            variant soccer-field hex=b3
            has red cities b3.N
            has white settlements b3.SE
            has white cards 19 brick 19 lumber 19 wool 19 grain 19 ore
            turn red
            red roll -> 2 2
            white no-bet
            red kick -> 1 1
            red kick -> 6 6
            """);
    assertThat(game.steps().get(3).list())
        .endsWith(PrizeSkipped.of(red), MatchEnded.of(), PhaseChanged.of(Phase.MAIN, List.of(red)));
    assertThat(Match.in(game.state())).isEmpty();
  }

  @Test
  void refusalsSayWhy() {
    GameState betting = won.upTo(1).state();
    assertThat(Games.refusal(betting, "blue bet wool on white"))
        .isEqualTo(
            Refusal.of(SoccerField.NOT_IN_MATCH, "this match is between the visitors and red"));
    assertThat(Games.refusal(betting, "blue bet ore on red"))
        .isEqualTo(Refusal.of(Refusal.Code.NOT_ENOUGH_CARDS, "blue has no ore to stake"));
    assertThat(Games.refusal(won.upTo(6).state(), "red prize 2 ore").message())
        .isEqualTo("the prize for a win is 2 wool or any 1 resource");
    GameState drawn =
        Games.onBeginnerBoard("has white cards 19 ore\n" + SOLO + "red kick -> 2 2").state();
    assertThat(Games.refusal(drawn, "red prize 2 wool").message())
        .isEqualTo("the prize for a draw is any 1 resource");
    assertThat(Games.refusal(drawn, "red prize 1 ore"))
        .isEqualTo(Refusal.of(Refusal.Code.BANK_SHORT, "the bank does not hold 1 ore"));
  }

  @Test
  void eventsOutOfOrderDoNotFold() {
    BallKicked forVisitors = matchAfter(6).kicks().get(0);
    BallKicked forRed = matchAfter(6).kicks().get(1);
    assertDoesNotFold(0, BetDeclined.of(blue));
    assertDoesNotFold(1, BetDeclined.of(white));
    assertDoesNotFold(1, BetPlaced.of(Bet.on(blue, WOOL, white)));
    assertDoesNotFold(1, forVisitors);
    assertDoesNotFold(4, forRed);
    assertDoesNotFold(5, PrizeSkipped.of(red));
    assertDoesNotFold(6, forRed);
  }

  private void assertDoesNotFold(int actions, Event event) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> won.upTo(actions).state().fold(List.of(event)));
  }

  @Test
  void eachStageIsADifferentValueThatSurvivesSaving() {
    List<Match> stages = IntStream.rangeClosed(1, 6).mapToObj(this::matchAfter).toList();
    ValuesTest.assertAllDiffer(stages);
    for (Match match : stages) {
      assertThat(ValuesTest.copy(Match.CODEC, match)).isEqualTo(match).hasSameHashCodeAs(match);
    }
  }

  @Test
  void aSavedMatchThatCouldNotHaveHappenedIsRefused() {
    List<BallKicked> kicks = matchAfter(6).kicks();
    List<List<List<?>>> impossible =
        List.of(
            List.of(List.of(), List.of(), List.of(), List.of(), List.of()),
            List.of(List.of(red, red), List.of(), List.of(), List.of(), List.of()),
            List.of(List.of(red), List.of(red), List.of(), List.of(), List.of()),
            List.of(
                List.of(red),
                List.of(blue),
                List.of(Bet.on(blue, WOOL, red)),
                List.of(),
                List.of()),
            List.of(List.of(red), List.of(blue), List.of(), kicks, List.of()),
            List.of(List.of(red), List.of(), List.of(), kicks, List.of(blue)));
    for (List<List<?>> parts : impossible) {
      assertThatIllegalArgumentException()
          .as("%s", parts)
          .isThrownBy(() -> Match.CODEC.create(parts));
    }
  }

  @Test
  void theMatchGoesBeforeAnInterruptionThatProductionCauses() {
    GameConfig config = won.start().config().toBuilder().addVariant(Toll.FACTORY.create()).build();
    GameState game =
        Position.of(config)
            .place(red, Piece.SETTLEMENT, Corner.parse("b3.N"), Corner.parse("b3.NE"))
            .build();
    game = game.apply(Roll.of(red), Outcome.dice(2, 2)).state();
    game = game.apply(Kick.of(red), Outcome.dice(6, 6)).state();
    game = game.apply(Kick.of(red), Outcome.dice(1, 1)).state();
    assertThat(game.phase()).isEqualTo(Toll.PHASE);
  }

  /** Interrupts after any production, and applies after Soccer Field. */
  private static final class Toll extends Variant {
    static final VariantFactory FACTORY =
        new VariantFactory("toll", "Producers nod.", Toll::new) {};
    static final Phase PHASE = Phase.named("toll");

    record Nod(Player player) implements Action {}

    Toll(Settings settings) {
      super(settings);
    }

    @Override
    public int order() {
      return Integer.MAX_VALUE;
    }

    @Override
    public void define(Rules rules) {
      rules.on(
          ResourcesProduced.class, (table, paid) -> table.interrupt(PHASE, List.of(paid.player())));
      rules
          .action(Codec.of("nod", Nod.class, Nod::new, Field.player()))
          .during(PHASE)
          .does((table, nod) -> table.resume(PHASE));
    }
  }
}
