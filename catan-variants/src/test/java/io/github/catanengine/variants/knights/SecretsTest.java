package io.github.catanengine.variants.knights;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.ObservationIndex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.laws.Observations;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.knights.actions.Give;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Commodities;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.ProgressCard;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each player learns, and that sampled games and card counts keep to it. */
class SecretsTest {
  private static final Player RED = Scenes.RED;
  private static final Player BLUE = Scenes.BLUE;
  private static final Player WHITE = Scenes.WHITE;

  private static final String BARTER =
      """
      has red progress commercial-harbor; has red cards 1 wool 1 ore 1 paper
      has blue cards 1 cloth 1 coin; has white cards 2 grain; turn red rolled; red commercial-harbor;
      """;
  private static final String WEDDING =
      """
      has red progress wedding master-merchant; has blue defender 1; has blue cards 2 wool 2 coin
      turn red rolled;
      """;
  private static final String SPY =
      """
      has red progress spy; has blue progress crane smith; has white progress mining
      turn red rolled; red spy blue;
      """;

  private static List<GameState> samples(Function<RandomGenerator, GameState> sampler) {
    Random random = new Random(1);
    return Stream.generate(() -> sampler.apply(random)).limit(60).toList();
  }

  private static CardCounter counter(History game, Player viewer) {
    CardCounter counter = CardCounter.of(game.start().view(viewer));
    for (Events step : game.steps()) {
      counter = counter.after(step.seenBy(viewer), step.state().view(viewer));
    }
    return counter;
  }

  static Stream<Arguments> twins() {
    String draw =
        "has blue improvements 1 science; turn red; red roll -> 1 1; red event -> science;";
    String fifth = "has blue progress crane smith spy spy;" + draw + "blue draw science -> mining;";
    String bishop =
        "has red progress bishop; has blue settlements a1.N; has blue cards 1 ore 1 coin;"
            + "barbarians 0 attacked; turn red rolled; red bishop a1;";
    return Stream.of(
        Arguments.of(draw + "blue draw science -> ", "crane", "smith", List.of(BLUE)),
        Arguments.of(fifth + "blue discard-progress ", "crane", "smith", List.of(BLUE)),
        Arguments.of(SPY + "red take-progress ", "crane", "smith", List.of(RED, BLUE)),
        Arguments.of(BARTER + "red barter blue ", "wool", "ore", List.of(RED)),
        Arguments.of(
            BARTER + "red barter white ", "wool; white pass", "ore; white pass", List.of(RED)),
        Arguments.of(
            BARTER + "red barter blue ",
            "wool; blue give coin",
            "ore; blue give cloth",
            List.of(RED, BLUE)),
        Arguments.of(WEDDING + "red wedding; blue give ", "2 wool", "2 coin", List.of(RED, BLUE)),
        Arguments.of(
            WEDDING + "red master-merchant blue; red take-cards ",
            "wool",
            "coin",
            List.of(RED, BLUE)),
        Arguments.of(bishop + "red tax blue -> ", "ore", "coin", List.of(RED, BLUE)));
  }

  @ParameterizedTest
  @MethodSource("twins")
  void gamesThatDifferInASecretDifferOnlyToItsWitnesses(
      String lines, String one, String other, List<Player> witnesses) {
    History first = Scenes.play(lines + one);
    History second = Scenes.play(lines + other);

    for (Player viewer : first.state().players()) {
      assertThat(allSeen(first, viewer).equals(allSeen(second, viewer)))
          .as("%s sees no difference", viewer)
          .isEqualTo(!witnesses.contains(viewer));
    }
    assertThat(first.state().onlookerView()).isEqualTo(second.state().onlookerView());
  }

  private static List<String> allSeen(History game, Player viewer) {
    GameJson json = GameJson.standard();
    return game.steps().stream()
        .map(
            step ->
                json.write(step.state().view(viewer))
                    + json.write(step.state().config(), step.seenBy(viewer))
                    + step.seenBy(viewer))
        .toList();
  }

  @Test
  void aSpyShowsTheHandToOnePlayerWhoRemembersIt() {
    GameState game = Scenes.after(SPY + "red pass");

    assertThat(Decks.hand(game.view(WHITE), BLUE)).isEmpty();
    assertThat(Decks.handSize(game.view(WHITE), BLUE)).isEqualTo(2);
    assertThat(samples(game.view(RED)::sample))
        .allMatch(sample -> Decks.hand(sample, BLUE).equals(Decks.hand(game, BLUE)))
        .anyMatch(sample -> !Decks.has(sample, WHITE, ProgressCard.MINING));
  }

  @Test
  void aPlayedCardIsKnownToLieUnderItsDeck() {
    GameState game = Scenes.after(SPY + "red pass");

    assertThat(samples(game.view(WHITE)::sample))
        .map(Decks.of(Area.POLITICS)::queue)
        .containsOnly(List.of(Optional.of(ProgressCard.SPY)));
  }

  @Test
  void aMasterMerchantShowsTheHandOnlyWhileThePlayerChooses() {
    GameState game = Scenes.after("has white cards 1 ore;" + WEDDING + "red master-merchant blue");

    assertThat(samples(game.view(RED)::sample))
        .allMatch(sample -> sample.hand(BLUE).equals(game.hand(BLUE)));
    assertThat(samples(game.view(game.player("orange"))::sample))
        .anyMatch(sample -> !sample.hand(BLUE).equals(game.hand(BLUE)));
    assertThat(game.view(RED).handOf(BLUE)).contains(game.hand(BLUE));
    assertThat(game.view(RED).handOf(WHITE)).isEmpty();
    assertThat(game.view(RED).legalActions()).isEqualTo(game.legalActions(RED));
  }

  @ParameterizedTest
  @MethodSource("twins")
  void onlyWitnessesObserveASecret(String lines, String one, String other, List<Player> witnesses) {
    GameState first = Scenes.after(lines + one);
    GameState second = Scenes.after(lines + other);

    Observations.assertSecretsDoNotShow(ObservationIndex.of(first.config()), first);
    assertThat(first.players())
        .filteredOn(viewer -> !witnesses.contains(viewer))
        .allSatisfy(
            viewer ->
                assertThat(Observations.cells(first.view(viewer)))
                    .isEqualTo(Observations.cells(second.view(viewer))));
  }

  @Test
  void aLearnerObservesItsOwnOfferAndTheHandThatItSpiesOn() {
    GameState barter = Scenes.after(BARTER + "red barter blue wool");

    assertThat(Observations.cells(barter.view(RED), "cities-and-knights/barter"))
        .containsOnlyKeys("wool");
    assertThat(Observations.cells(Scenes.after(SPY).view(RED), "cities-and-knights/science-hand"))
        .containsOnlyKeys("+1 crane", "+1 smith");
  }

  @Test
  void aSampledOfferIsAResourceOfItsOwner() {
    GameState game = Scenes.after(BARTER + "red barter blue wool");
    Give answer = Give.of(BLUE, Cards.of(Commodities.COIN));

    assertThat(samples(game.view(BLUE)::sample))
        .map(sample -> sample.apply(answer).state().hand(BLUE).with(0, Commodities.CLOTH))
        .containsOnly(Cards.of(Resource.WOOL), Cards.of(Resource.ORE), Cards.of(Resource.GRAIN));
    assertThat(samples(game.view(RED)::sample))
        .allMatch(sample -> sample.view(RED).equals(game.view(RED)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "red wedding; blue give 2 wool",
        "red master-merchant blue; red take-cards 2 wool"
      })
  void cardsThatPassByChoiceAreCountedByThoseWhoSawThem(String lines) {
    History game = Scenes.play(WEDDING + lines);
    CardCounter witness = counter(game, RED);
    CardCounter bystander = counter(game, WHITE);

    assertThat(witness.atLeast(BLUE)).isEqualTo(Cards.of(2, Commodities.COIN));
    assertThat(bystander.atLeast(RED)).isEqualTo(Cards.none());
    assertThat(bystander.atMost(RED)).isEqualTo(game.start().hand(BLUE));
    assertThat(samples(bystander::sample))
        .map(sample -> sample.count(RED, Resource.WOOL))
        .containsOnly(0, 1, 2);
  }

  @Test
  void aMasterMerchantRemembersTheHand() {
    History game =
        Scenes.play(
            "has white cards 2 ore;" + WEDDING + "red master-merchant blue; red take-cards 2 wool");

    assertThat(counter(game, RED).atLeast(BLUE)).isEqualTo(Cards.of(2, Commodities.COIN));
    assertThat(counter(game, game.state().player("orange")).atLeast(BLUE)).isEqualTo(Cards.none());
  }

  @Test
  void aPassInABarterShowsThatThereIsNoCommodity() {
    History game = Scenes.play(BARTER + "red barter white ore; white pass");

    assertThat(counter(game, RED).atLeast(WHITE)).isEqualTo(Cards.of(2, Resource.GRAIN));
  }

  @Test
  void aBarterMovesAResourceOneWayAndACommodityTheOther() {
    History game =
        Scenes.play(
            """
            has red progress commercial-harbor; has red cards 1 wool; has blue cards 1 coin
            turn red rolled; red commercial-harbor; red barter blue wool; blue give coin
            """);

    assertThat(counter(game, WHITE).atLeast(RED)).isEqualTo(Cards.of(Commodities.COIN));
  }

  @Test
  void aMonopolyShowsWhoHasNoMore() {
    History game =
        Scenes.play(
            """
            has red progress resource-monopoly; has blue cards 1 ore 1 wool; has white cards 3 ore
            turn red rolled; red resource-monopoly ore
            """);

    assertThat(counter(game, RED).atLeast(BLUE)).isEqualTo(Cards.of(Resource.WOOL));
  }
}
