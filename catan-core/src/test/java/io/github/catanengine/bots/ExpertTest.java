package io.github.catanengine.bots;

import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.GRAIN;
import static io.github.catanengine.cards.Resource.LUMBER;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpertTest {
  private static final Expert EXPERT = Expert.standard().withBudget(2);
  private static final Player RED = Player.of(0, "red");
  private static final Player BLUE = Player.of(1, "blue");
  private static final Player WHITE = Player.of(2, "white");
  private static final Cards ORE_SHORT_OF_A_CITY = Cards.ofCounts(0, 0, 2, 2, 2);

  private static GameConfig.Builder table(int victoryPoints) {
    return GameConfig.builder()
        .players("red", "blue", "white")
        .seed(1)
        .option("victory-points", "" + victoryPoints);
  }

  /** Everybody has two settlements. */
  private static Position opening(int victoryPoints) {
    return Position.of(table(victoryPoints).board(NamedBoard.BEGINNER).build())
        .place(RED, Piece.SETTLEMENT, Corner.parse("c3.N"), Corner.parse("d3.S"))
        .place(BLUE, Piece.SETTLEMENT, Corner.parse("b2.N"), Corner.parse("c2.S"))
        .place(WHITE, Piece.SETTLEMENT, Corner.parse("c4.N"), Corner.parse("c4.S"));
  }

  /** Lets red play out its turn, while the others accept all that they can or decline all. */
  private static History redsTurn(Expert expert, GameState start, boolean othersAccept) {
    Bot bot = expert.newBot(new Random(1));
    History game = History.of(start);
    while (game.state().winner().isEmpty() && game.state().currentPlayer().equals(RED)) {
      List<Action> legal = game.state().legalActions();
      game =
          game.apply(
              legal.get(0).player().equals(RED)
                  ? bot.choose(game.state().view(RED))
                  : legal.stream()
                      .filter(it -> it instanceof Decline || (othersAccept && it instanceof Accept))
                      .findFirst()
                      .orElseThrow());
      bot.observe(game.lastStep().orElseThrow().seenBy(RED), game.state().view(RED));
    }
    return game;
  }

  private static Action answer(Position position, Cards gives, Cards wants) {
    GameState game =
        position.afterRoll(BLUE).build().apply(Offer.of(BLUE, gives, wants, RED)).state();
    return EXPERT.newBot(new Random(1)).choose(game.view(RED));
  }

  @Test
  void beatsRandomPlayersTheSameWayEachTime() {
    Tournament tournament =
        Tournament.builder(table(7).build())
            .entrants(EXPERT.entrant(), Entrant.random(), Entrant.random())
            .build();
    History game = tournament.history(0);
    assertThat(game.state().winner()).contains(RED);
    assertThat(tournament.history(0)).isEqualTo(game);
  }

  @Test
  void findsAWinThatTakesSeveralTrades() {
    GameState game = opening(3).cards(RED, Cards.ofCounts(4, 4, 4, 2, 0)).afterRoll(RED).build();
    assertThat(redsTurn(EXPERT, game, false).state().winner()).contains(RED);
  }

  @Test
  void findsAWinByLongestRoad() {
    List<Side> ring = Hex.parse("c3").sides();
    GameState game =
        opening(4)
            .place(RED, Piece.ROAD, ring.get(0), ring.get(4), ring.get(5))
            .cards(RED, Cards.ofCounts(2, 1, 4, 0, 0))
            .afterRoll(RED)
            .build();
    assertThat(redsTurn(EXPERT, game, false).state().holder(Award.LONGEST_ROAD)).contains(RED);
  }

  @Test
  void playsAMonopolyToWin() {
    GameState game =
        opening(3)
            .cards(RED, Cards.of(2, GRAIN))
            .cards(BLUE, Cards.ofCounts(2, 0, 0, 0, 2))
            .cards(WHITE, Cards.ofCounts(1, 0, 0, 0, 1))
            .developmentCards(RED, DevelopmentCard.MONOPOLY)
            .afterRoll(RED)
            .build();
    assertThat(redsTurn(EXPERT, game, false).actions()).startsWith(PlayMonopoly.of(RED, ORE));
  }

  private static GameState blueHasTheOre() {
    return opening(10)
        .cards(RED, ORE_SHORT_OF_A_CITY)
        .cards(BLUE, Cards.of(BRICK, GRAIN, ORE))
        .afterRoll(RED)
        .build();
  }

  @Test
  void tradesForTheCardThatItLacks() {
    assertThat(redsTurn(EXPERT, blueHasTheOre(), true).actions())
        .anyMatch(BuildCity.class::isInstance);
  }

  @Test
  void keepsToItsLimitOfOffersAndRepeatsNone() {
    assertThat(redsTurn(EXPERT.withOffers(2), blueHasTheOre(), false).actions())
        .filteredOn(Offer.class::isInstance)
        .hasSizeBetween(1, 2)
        .doesNotHaveDuplicates();
    assertThat(redsTurn(EXPERT.withOffers(0), blueHasTheOre(), false).actions())
        .noneMatch(Offer.class::isInstance);
  }

  @Test
  void acceptsAGoodOfferAndDeclinesABadOne() {
    Position position =
        opening(10).cards(RED, ORE_SHORT_OF_A_CITY).cards(BLUE, Cards.of(ORE, LUMBER));
    assertThat(answer(position, Cards.of(ORE, LUMBER), Cards.of(WOOL)))
        .isEqualTo(Accept.of(RED, BLUE));
    assertThat(answer(position, Cards.of(LUMBER), Cards.of(2, GRAIN)))
        .isEqualTo(Decline.of(RED, BLUE));
  }

  @Test
  void doesNotTradeWithSomebodyWhoIsAboutToWin() {
    Position position =
        opening(4).cards(RED, ORE_SHORT_OF_A_CITY).cards(BLUE, Cards.of(ORE, LUMBER));
    assertThat(answer(position, Cards.of(ORE, LUMBER), Cards.of(WOOL)))
        .isEqualTo(Decline.of(RED, BLUE));
  }

  @Test
  void keepsTheCardsThatWinWhenItDiscards() {
    GameState game = opening(3).cards(RED, Cards.ofCounts(2, 2, 1, 2, 3)).beforeRoll(RED).build();
    game = game.apply(Roll.of(RED), Outcome.dice(3, 4)).state();
    assertThat(EXPERT.newBot(new Random(1)).choose(game.view(RED)))
        .isEqualTo(Discard.of(RED, Cards.ofCounts(2, 2, 1, 0, 0)));
  }

  @Test
  void trainingRepeatsAndLeavesTheOriginalAlone() {
    Expert pupil = Expert.untrained();
    List<GameConfig> tables = List.of(table(4).build());
    String learned = pupil.trained(tables, 2, new Random(1)).weights();
    assertThat(pupil.weights()).isEqualTo(Expert.untrained().weights()).isNotEqualTo(learned);
    assertThat(pupil.trained(tables, 2, new Random(1)).weights()).isEqualTo(learned);
    assertThat(pupil.withWeights(learned).weights()).isEqualTo(learned);
  }

  @Test
  void refusesWeightsThatDoNotFit() {
    String weights = EXPERT.weights();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EXPERT.withWeights(""))
        .withMessageContaining("rows, not 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EXPERT.withWeights(weights.replace("bias", "whim")))
        .withMessageContaining("row 1 of the weights should be 'bias'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EXPERT.withWeights(weights.replaceFirst(" \\S+", " NaN")))
        .withMessage("'NaN' in row 1 is no weight");
  }

  @Test
  void takesItsSettingsByName(@TempDir Path folder) throws IOException {
    BotFactory factory = BotRegistry.standard().factory("expert");
    Path file = Files.writeString(folder.resolve("Mine.txt"), Expert.untrained().weights());
    PlayerView view = blueHasTheOre().view(RED);
    Entrant named =
        factory.create(Map.of("budget", "1", "offers", "0", "weights", file.toString()));
    assertThat(named.newBot(new Random(1)).choose(view))
        .isEqualTo(
            Expert.untrained().withBudget(1).withOffers(0).newBot(new Random(1)).choose(view));
    assertThatIllegalArgumentException().isThrownBy(() -> factory.create(Map.of("budget", "0")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> factory.create(Map.of("weights", folder.toString())))
        .withMessageContaining("there is no file of weights");
  }
}
