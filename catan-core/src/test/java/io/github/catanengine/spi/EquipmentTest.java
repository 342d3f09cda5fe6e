package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.NOT_CONNECTED;
import static io.github.catanengine.actions.Refusal.Code.NOT_ON_LAND;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_HEX;
import static io.github.catanengine.actions.Refusal.Code.WRONG_CARDS;
import static io.github.catanengine.board.Piece.CITY;
import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.Resource.GRAIN;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.Position;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Island;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.laws.Laws;
import io.github.catanengine.laws.RandomPlay;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EquipmentTest {
  private static final Resource CLOTH = Resource.commodity("cloth");
  private static final Resource GOLD = Resource.named("gold");
  private static final Piece SHIP = Piece.route("ship");
  private static final Piece GUARD = Piece.blocker("guard");
  private static final Piece CASTLE = Piece.building("castle", 3, 4);
  private static final Piece FLAG = Piece.marker("flag", Hex.class);
  private static final Terrain SEA = Terrain.water("sea");
  private static final Terrain MINE = Terrain.numbered("mine");

  private static final Variant MORE_CARDS =
      HouseRule.equipping(
          box -> {
            box.addResources(9, CLOTH);
            box.addResources(2, GOLD);
          });

  @Test
  void countsAddToTheBoxOrTakeFromIt() {
    DevelopmentCard joker = DevelopmentCard.named("joker");
    Variant rule =
        HouseRule.equipping(
            box -> {
              box.addResources(5, ORE);
              box.addDevelopmentCards(-14, KNIGHT);
              box.addDevelopmentCards(1, joker);
              box.addPieces(-4, CITY);
              box.addPieces(2, SHIP);
            });
    GameState game =
        Scene.of("has red cards 1 wool 1 grain 1 ore; turn red rolled", rule)
            .play("red buy -> joker")
            .game();
    assertThat(game.bank().count(ORE)).isEqualTo(24);
    assertThat(game.deck()).hasSize(11);
    assertThat(game.developmentCardKinds()).endsWith(joker);
    assertThat(game.pieceKinds())
        .map(piece -> game.piecesLeft(BLUE, piece))
        .containsExactly(15, 5, 0, 2);
  }

  @Test
  void aVariantSeesTheOthersAndCanTakeOutTheirDevelopmentCards() {
    Variant first =
        HouseRule.equipping(
            box -> {
              box.removeDevelopmentCards();
              box.addResources(box.variants().size(), GOLD);
            });
    Variant later =
        HouseRule.named("later", 1, box -> box.addDevelopmentCards(6, KNIGHT), rules -> {});
    GameState game = Scene.of("turn red", first, later).game();
    assertThat(game.deck()).isEmpty();
    assertThat(game.bank().count(GOLD)).isEqualTo(2);
  }

  @Test
  void addedCardsAreDiscardedStolenAndTraded() {
    Scene.of(
            "has red cards 4 cloth; has blue cards 4 cloth 2 gold 2 ore; has blue settlements a1.N; turn red",
            MORE_CARDS)
        .play("red roll -> 3 4")
        .lists(BLUE, "discard ore; discard cloth; discard gold")
        .play("blue discard 2 cloth 1 ore; blue discard gold; red robber a1 blue -> cloth")
        .play("red bank cloth for gold; red offer gold for ore to blue; blue accept red")
        .holds(RED, "1 ore 1 cloth");
  }

  @Test
  void monopolyAndYearOfPlentyCannotNameACommodity() {
    Scene.of(
            "has red development monopoly year-of-plenty; has blue cards 19 brick 19 lumber 19 wool 19 grain 19 ore 1 gold; turn red",
            MORE_CARDS)
        .refuses("red monopoly cloth", WRONG_CARDS, "Monopoly names a resource, not a commodity")
        .refuses("red year-of-plenty 2 cloth; red year-of-plenty 1 cloth 1 gold", WRONG_CARDS)
        .allows("red monopoly gold; red year-of-plenty gold");
  }

  @Test
  void addedPiecesExtendCutScoreAndProduce() {
    Variant rule =
        HouseRule.equipping(
            box -> List.of(SHIP, GUARD, CASTLE, FLAG).forEach(piece -> box.addPieces(2, piece)));
    Scene scene =
        Scene.of(
                Position.of(Scene.config(rule).build())
                    .place(RED, ROAD, Side.parse("c1.NE"), Side.parse("c2.NW"), Side.parse("c2.NE"))
                    .place(RED, SHIP, Side.parse("c3.NW"))
                    .place(BLUE, GUARD, Corner.parse("c1.NE"))
                    .place(BLUE, CASTLE, Corner.parse("e4.N"))
                    .place(BLUE, FLAG, Hex.parse("e4"))
                    .cards(RED, Cards.ofCounts(1, 1, 1, 1, 0))
                    .build())
            .hasRoad(RED, 3)
            .scores(BLUE, 3)
            .play("red roll -> 3 3")
            .holds(BLUE, "4 grain")
            .allows("red settle c3.N; red settle c2.N")
            .refuses("red road c3.NE; red road c1.E", NOT_CONNECTED);
    assertThat(scene.game().canPlace(RED, SHIP, Side.parse("a1.NE"))).isTrue();
    assertThat(scene.game().canPlace(RED, CASTLE, Corner.parse("e4.NE"))).isFalse();
    assertThat(scene.game().canPlace(RED, GUARD, Corner.parse("e4.NE"))).isTrue();
    assertThat(scene.game().canPlace(RED, FLAG, Hex.parse("e4"))).isFalse();
    assertThat(scene.game().pieceAt(Hex.parse("e4")))
        .contains(PlacedPiece.of(BLUE, FLAG, Hex.parse("e4")));
  }

  @Test
  void waterTakesNoRobberAndNoPieceUnlessWaived() {
    Variant rule =
        HouseRule.of(
            box -> List.of(SEA, MINE).forEach(box::addTerrain),
            rules -> {
              rules.waive(NOT_ON_LAND, ROAD, List.of(Side.parse("a5.NW")), (game, road) -> true);
              rules.production(
                  List.of(Hex.parse("a4")), (game, building, hex, usual) -> usual.plus(1, ORE));
            });
    String board = "row a1 desert, hills 6, forest 5, mine 4, sea; players red blue;";
    Scene.of(
            board
                + "has red settlements a4.NE; has red cards 2 brick 2 lumber 1 wool 1 grain; turn red",
            rule)
        .play("red roll -> 2 2; red road a5.NW")
        .holds(RED, "1 brick 1 lumber 1 wool 1 grain 1 ore")
        .refuses("red road a5.NE", NOT_ON_LAND, "a5.NE is not on land")
        .refuses("red settle a5.N", NOT_ON_LAND)
        .play("red end; blue roll -> 3 4")
        .refuses("blue robber a5", ROBBER_HEX);
    assertThat(Scene.of(board + "option first-player=listed", rule).game().legalActions())
        .hasSize(18);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.of("row a1 desert, sea, sea, mine 4, sea; players red blue", rule))
        .withMessageContaining("12 corners on land");
  }

  @Test
  void startingCardsComeOnlyWhileTheBankHasThem() {
    Scene.of(
            "players red blue; option first-player=listed",
            HouseRule.equipping(box -> box.addResources(-18, GRAIN)))
        .play(
            "red settle b2.N; red road b2.NE; blue settle a3.N; blue road a3.NE; blue settle e4.N")
        .holds(BLUE, "1 grain 1 ore")
        .play("blue road e4.NE; red settle e4.S")
        .tells("red builds a settlement on e4.S", "red has 1 free road to place");
  }

  @Test
  void aNamedBoardIsReworkedOnceAndACustomOneNever() {
    Variant rule =
        HouseRule.equipping(
            box ->
                box.changeBoard(
                    (board, random) ->
                        board.toBuilder()
                            .robber(board.robberStart().neighbor(Direction.E).orElseThrow())
                            .build()));
    GameState game = GameState.start(Scene.config(rule).build());
    assertThat(game.robber()).hasToString("c4");
    assertThat(GameState.start(game.config())).isEqualTo(game);
  }

  /** Returns a variant for up to 15 players on a square of hexes. */
  private static Variant continent(int width) {
    Board.Builder board = Board.builder();
    List<Integer> tokens = new ArrayList<>();
    for (int i = 1; i < width * width; i++) {
      tokens.add(List.of(2, 3, 4, 5, 6, 8, 9, 10, 11, 12).get(i % 10));
      board.hex(Hex.of(i / width, 1 + i % width), Terrain.BASE.get(i % 5), 5);
    }
    Island island =
        Island.of(
            board.hex(Hex.of(0, 1), Terrain.DESERT).harbor(Side.parse("a2.NE"), Harbor.ANY).build(),
            tokens);
    return HouseRule.equipping(
        box -> {
          box.seats(2, 15);
          box.island(island);
        });
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"8, 15", "11, 7", "26, 2"})
  void theLawsHoldOnLargeBoardsWithManySeats(int width, int seats) {
    GameConfig config =
        GameConfig.builder()
            .players(IntStream.range(0, seats).mapToObj(seat -> "p" + seat).toList())
            .addVariant(continent(width))
            .seed(width)
            .build();
    ActionIndex index = ActionIndex.of(config);
    GameState game = GameState.start(config);
    Playout playout = game.playout();
    Random random = new Random(seats);
    Set<List<Object>> checked = new HashSet<>();
    for (int i = 0; i < 1_000 && game.winner().isEmpty(); i++) {
      Events step = game.apply(RandomPlay.legalAction(game, random));
      playout.apply(step.action());
      assertThat(playout.state()).isEqualTo(step.state()).isEqualTo(game.fold(step));
      game = step.state();
      if (checked.add(List.of(game.phase(), i / 400))) {
        Laws.assertListAgreesWithCheck(game, index, playout.actor());
      }
    }
    assertThat(game.board().hexes()).hasSize(width * width);
    assertThat(game.round()).isGreaterThan(2);
    assertThat(Laws.resourceCards(game, List.of())).isEqualTo(Cards.ofCounts(19, 19, 19, 19, 19));
  }

  @Test
  void theLastOfFifteenSeatsDiscardsIsRobbedAndTrades() {
    GameConfig config =
        GameConfig.builder()
            .players(IntStream.range(0, 15).mapToObj(seat -> "p" + seat).toList())
            .addVariant(continent(9))
            .seed(1)
            .build();
    Player last = config.player("p14");
    GameState game =
        Position.of(config)
            .robber(Hex.parse("a1"))
            .place(last, CITY, Corner.parse("i9.S"))
            .cards(last, Cards.of(8, ORE))
            .cards(config.player("p0"), Cards.of(WOOL))
            .build();
    Scene.of(game)
        .play(
            "p0 roll -> 3 4; p14 discard 4 ore; p0 robber i9 p14; p0 offer wool for ore; p14 accept p0; p0 accept p14")
        .holds(last, "1 wool 2 ore")
        .scores(last, 2);
  }
}
