package io.github.catanengine.examples.bots;

import static io.github.catanengine.cards.Resource.GRAIN;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Tournament;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.variants.soccer.BallKicked;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
  private static final Entrant RANDOM = Entrant.random();
  private static final Player RED = Player.of(0, "red");
  private static final Player BLUE = Player.of(1, "blue");

  private static GameConfig.Builder config() {
    return GameConfig.builder().players("red", "blue", "white", "orange").seed(1);
  }

  /** Blue is one ore short of a city. */
  private static Position almostACity(int victoryPoints) {
    return Position.of(
            config()
                .board(NamedBoard.BEGINNER)
                .option("victory-points", "" + victoryPoints)
                .build())
        .place(BLUE, Piece.SETTLEMENT, Corner.parse("c3.N"))
        .cards(BLUE, Cards.ofCounts(0, 0, 4, 2, 2))
        .cards(RED, Cards.of(ORE, WOOL));
  }

  private static Action choice(String bot, GameState game) {
    return Bots.named(bot).newBot(new Random(1)).choose(game.view(BLUE));
  }

  @Test
  void greedyBeatsRandom() {
    Tournament tournament =
        Tournament.builder(config().build())
            .entrants(Bots.named("greedy"), RANDOM, RANDOM, RANDOM)
            .build();
    assertThat(tournament.play(20).winsOfEntrant(0)).isGreaterThanOrEqualTo(17);
  }

  @Test
  void mctsBeatsRandomTheSameWayEachTime() {
    Tournament tournament =
        Tournament.builder(config().option("victory-points", "5").build())
            .entrants(Bots.named("mcts"), RANDOM, RANDOM, RANDOM)
            .build();
    History game = tournament.history(0);
    assertThat(game.state().winner()).contains(RED);
    assertThat(tournament.history(0)).isEqualTo(game);
  }

  @ParameterizedTest
  @ValueSource(strings = {"greedy", "mcts"})
  void tradesWithTheBankToWin(String bot) {
    GameState game =
        almostACity(3).place(BLUE, Piece.SETTLEMENT, Corner.parse("e4.N")).afterRoll(BLUE).build();
    game = game.apply(choice(bot, game)).state();
    assertThat(game.apply(choice(bot, game)).state().winner()).contains(BLUE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"greedy", "mcts"})
  void acceptsOnlyOffersThatHelp(String bot) {
    GameState game = almostACity(10).afterRoll(RED).build();
    Offer good = Offer.of(RED, Cards.of(ORE), Cards.of(WOOL));
    Offer bad = Offer.of(RED, Cards.of(WOOL), Cards.of(GRAIN));
    Offer dear = Offer.of(RED, Cards.of(ORE), Cards.of(4, WOOL));
    assertThat(choice(bot, game.apply(good).state())).isEqualTo(Accept.of(BLUE, RED));
    assertThat(choice(bot, game.apply(bad).state())).isEqualTo(Decline.of(BLUE, RED));
    assertThat(choice(bot, game.apply(dear).state())).isEqualTo(Decline.of(BLUE, RED));

    GameState close =
        almostACity(3).place(RED, Piece.CITY, Corner.parse("e4.N")).afterRoll(RED).build();
    assertThat(choice(bot, close.apply(good).state())).isEqualTo(Decline.of(BLUE, RED));
  }

  @ParameterizedTest
  @ValueSource(strings = {"greedy", "mcts"})
  void robsEqualOpponentsAlike(String bot) {
    Player white = Player.of(2, "white");
    Board board = Board.beginner();
    Hex best =
        board.hexes().stream()
            .filter(hex -> board.token(hex).orElse(0) == 8)
            .findFirst()
            .orElseThrow();
    GameState start =
        Position.of(config().board(NamedBoard.BEGINNER).build())
            .place(RED, Piece.SETTLEMENT, best.corners().get(0))
            .place(white, Piece.SETTLEMENT, best.corners().get(3))
            .cards(RED, Cards.of(ORE))
            .cards(white, Cards.of(ORE))
            .developmentCards(BLUE, DevelopmentCard.KNIGHT)
            .afterRoll(BLUE)
            .build();
    GameState game = start.apply(PlayKnight.of(BLUE)).state();
    Multiset<Player> victims = HashMultiset.create();
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      MoveRobber move = (MoveRobber) Bots.named(bot).newBot(random).choose(game.view(BLUE));
      move.victim().ifPresent(victims::add);
    }
    assertThat(victims.count(RED)).isBetween(8, 22);
    assertThat(victims.count(white)).isBetween(8, 22);
  }

  @Test
  void allCopeWithVariants() {
    GameConfig.Builder config =
        config().players("a", "b", "c", "d", "e").option("victory-points", "6");
    Stream.of("soccer-field", "five-six", "friendly-robber", "harbormaster", "dice-deck")
        .map(VariantRegistry.installed()::parse)
        .forEach(config::addVariant);
    Entrant greedy = Bots.named("greedy");
    Tournament tournament =
        Tournament.builder(config.build())
            .entrants(Bots.named("mcts"), greedy, greedy, greedy, RANDOM)
            .build();
    assertThat(Stream.of(0, 1).map(tournament::history))
        .allMatch(game -> game.state().winner().isPresent())
        .anyMatch(
            game -> game.steps().stream().anyMatch(s -> !s.ofType(BallKicked.class).isEmpty()));
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bots.named("clever"))
        .withMessageContainingAll("unknown bot 'clever'", "expert, greedy, mcts, random");
  }
}
