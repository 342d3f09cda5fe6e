package io.github.catanengine.json;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.HouseRule.Act;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the engine keeps for variants: steps, counters, markers, supplies, a changed board. */
class VariantPartsTest {
  record Answer(Player player) implements Action {}

  record Vote(Player player) implements Action {}

  private static final Counter CHITS = Counter.named("chits");
  private static final Counter RESERVE = Counter.shared("reserve").withStart(9);
  private static final Marker WALL = Marker.onPiece("wall");
  private static final Step ASK = Step.named("ask");
  private static final Phase VOTING = Phase.named("voting");
  private static final Deck<String> OMENS = Deck.of("omen", List.of("flood", "flood", "comet"));
  private static final Corner CORNER = Corner.parse("c3.N");
  private static final Hex A1 = Hex.parse("a1");

  private static final Variant RULE =
      HouseRule.of(
          box -> {
            box.addNeutral("grey");
            box.allowBlankHexes();
            box.robberStart(board -> Optional.empty());
          },
          VariantPartsTest::define);
  private static final GameJson JSON =
      GameJson.standard().withVariants(VariantRegistry.empty().with(RULE.settings().factory()));
  private static final GameState START = Position.of(Scene.config(RULE).build()).build();

  private static void define(Rules rules) {
    rules.counter(CHITS);
    rules.counter(RESERVE);
    rules.marker(WALL);
    OMENS.declare(rules);
    rules.setUp(rounds -> List.of(rounds.get(0), rounds.get(1), Round.clockwise()));
    rules.step(ASK).after(Step.PRODUCTION);
    rules.action(Answer.class).answers(ASK).does((table, answer) -> {});
    rules.action(Vote.class).during(VOTING).does((table, vote) -> table.resume(VOTING));
    rules.showHands((game, viewer, owner) -> viewer.equals(RED) && owner.equals(WHITE));
    rules.winners((game, usual) -> game.count(RESERVE) == 0 ? Set.of(BLUE, WHITE) : usual);
    rules.invariant("there are 9 chits at most", game -> game.count(RESERVE) <= 9);
    List<Consumer<Table>> effects =
        List.of(VariantPartsTest::changeEverything, table -> table.add(RESERVE, -9));
    HouseRule.act(rules, effects);
  }

  private static void changeEverything(Table table) {
    table.add(CHITS, BLUE, 2);
    table.add(RESERVE, -2);
    table.place(RED, Piece.SETTLEMENT, CORNER);
    table.mark(WALL, CORNER);
    table.addToSupply(RED, Piece.CITY, -1);
    table.addToSupply(table.neutrals().get(0), Piece.ROAD, 3);
    table.place(table.neutrals().get(0), Piece.ROAD, Side.parse("a1.E"));
    table.changeHex(A1, Terrain.FOREST, OptionalInt.empty());
    table.placeHarbor(table.board().harbors().keySet().iterator().next(), Harbor.of(Resource.ORE));
    table.turnDown(Layer.TOKEN, List.of(Hex.parse("a2"), Hex.parse("a3")));
    table.removeRobber();
    OMENS.deal(table, BLUE, "flood");
    OMENS.deal(table, BLUE, "comet");
    OMENS.show(table, BLUE, RED);
    OMENS.discard(table, BLUE, "comet");
    table.give(BLUE, Cards.of(Resource.ORE, Resource.WOOL));
    table.pass(BLUE, WHITE, Cards.of(Resource.ORE));
    table.showLack(BLUE, List.of(Resource.ORE));
    table.draw(BLUE, DevelopmentCard.KNIGHT);
    table.pass(BLUE, WHITE, DevelopmentCard.KNIGHT);
    table.schedule(List.of(Task.of(ASK, List.of(BLUE, WHITE), Optional.of(CORNER), 4)));
    table.interrupt(VOTING, List.of(WHITE));
    table.schedule(ASK, RED);
  }

  private static GameState changed() {
    return START.apply(new Act(RED, 0)).state();
  }

  private static void assertReadsBack(GameState game) {
    assertThat(JSON.readState(JSON.write(game))).isEqualTo(game);
    assertThat(JSON.readView(JSON.write(game.onlookerView()))).isEqualTo(game.onlookerView());
    for (Player player : game.players()) {
      assertThat(JSON.readView(JSON.write(game.view(player)))).isEqualTo(game.view(player));
    }
  }

  private static void assertReadsBack(Events step) {
    GameConfig config = step.state().config();
    assertReadsBack(step.state());
    assertThat(step.before().fold(JSON.readEvents(config, JSON.write(config, step))))
        .isEqualTo(step.state());
    assertThat(JSON.readEvents(config, JSON.write(config, step.seenByOnlooker())))
        .isEqualTo(step.seenByOnlooker());
  }

  @Test
  void allThatAVariantCanChangeIsReadBack() {
    assertReadsBack(START.apply(new Act(RED, 0)));
    assertThat(JSON.write(changed()))
        .contains("\"robber\":\"none\"", "\"counters\":{\"reserve\":7}", "\"behind\":1")
        .contains("\"markers\":{\"wall\":[{\"corner\":", "\"addedPieces\":{\"city\":-1}");
  }

  @Test
  void aSequenceThatIsHeldUpGoesOnWhereItWas() {
    Events roll = START.apply(Roll.of(RED), Outcome.dice(4, 4));

    assertReadsBack(roll);
    assertThat(JSON.readState(JSON.write(roll.state())).apply(new Answer(RED)).state().phase())
        .isEqualTo(Phase.MAIN);
  }

  @Test
  void severalWinOffTurn() {
    Events win = START.apply(new Act(RED, 1));

    assertReadsBack(win);
    assertThat(JSON.write(win.state()))
        .contains("\"winner\":\"blue\",\"winners\":[\"blue\",\"white\"]");
  }

  @Test
  void everyPlacementOfALongerSetUpIsReadBack() {
    GameState game = GameState.start(Scene.config(RULE).players("red", "blue", "white").build());
    while (game.turnNumber() == 0) {
      game = game.apply(game.legalActions().get(0)).state();
      assertThat(JSON.readState(JSON.write(game))).isEqualTo(game);
    }
    assertThat(game.pieces()).hasSize(18);
  }

  @Test
  void aBoardMayHaveABlankHexAndNoRobber() {
    Board board = Board.beginner().toBuilder().blankHex(A1, Terrain.HILLS).robberOffBoard().build();
    GameConfig config = Scene.config(RULE).board(board).build();
    String text = JSON.write(config);

    assertThat(JSON.readConfig(text)).isEqualTo(config);
    assertThat(JSON.readConfig(text.replace(",\"robber\":\"none\"", ""))).isEqualTo(config);
  }

  @Test
  void anOutcomeMayHaveSeveralParts() {
    Outcome outcome = Outcome.of("forest", "8");

    assertThat(JSON.write(outcome)).contains("\"forest 8\"");
    assertThat(JSON.readOutcome(JSON.write(outcome))).isEqualTo(outcome);
  }

  @Test
  void aViewHasHoldingsAndTheHandsThatAreShown() {
    assertThat(JSON.write(changed().view(RED)))
        .contains("\"holdings\":{\"chits\":2,\"omen-cards\":1}", "\"hand\":{\"ore\":1}");
    assertThat(JSON.write(changed().view(BLUE))).doesNotContain("\"hand\":{\"ore\":1}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "reserve":7        | "reserve":10         | there are 9 chits at most
          "reserve":7        | "reserve":0          | $.winner:
          "reserve":7        | "chits":7            | $.counters.chits:
          "chits":2          | "chits":-2           | $.players[1].counters.chits:
          "wall":[           | "wall":[{"hex":"a1"}, | wall needs a piece on a1
          "city":-1          | "city":-5            | $.players[0].addedPieces.city:
          "token":[          | "token":[{"hex":"a1"}, | a1 has no such token
          "behind":1         | "behind":2           | $.agenda[1].behind:
          "step":"ask"       | "step":"main"        | only a variant's own step is scheduled
          "name":"grey"      | "name":"red"         | $.neutrals[0].name:
          "winner":null      | "winner":"grey"      | $.winner:
          """)
  void aSnapshotThatCannotBeIsRefused(String part, String changed, String error) {
    String text = JSON.write(changed());

    assertThat(text).contains(part);
    assertThatThrownBy(() -> JSON.readState(text.replace(part, changed)))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining(error);
  }

  @Test
  void anyOtherValueInThosePartsIsRefusedOrGivesAGameToPlayOn() {
    GameState held = START.apply(Roll.of(RED), Outcome.dice(4, 4)).state();
    RandomGenerator random = new SplittableRandom(1);

    assertRefusedOrPlayable(JSON.write(held), Set.of("agenda", "sequence"), JSON::readState);
    assertRefusedOrPlayable(
        JSON.write(changed()),
        Set.of("agenda", "counters", "markers", "faceDown", "neutrals", "variantState"),
        JSON::readState);
    assertRefusedOrPlayable(
        JSON.write(changed().view(RED)),
        Set.of("faceDown", "variantState"),
        text -> JSON.readView(text).sample(random));
  }

  private static void assertRefusedOrPlayable(
      String text, Set<String> keys, Function<String, GameState> reader) {
    Object tree = Syntax.tree(text);
    Trees.parts(tree)
        .forEach(
            (path, part) -> {
              for (Object other : keys.contains(path.get(0)) ? othersLike(part) : List.of()) {
                try {
                  playOn(reader.apply(Syntax.print(Trees.with(tree, path, other))));
                } catch (GameJsonException e) {
                  assertThat(e.reason()).as("%s=%s", path, other).doesNotContain("Exception");
                }
              }
            });
  }

  private static List<?> othersLike(Object part) {
    if (part instanceof Integer number) {
      return List.of(-1, number + 1, Integer.MAX_VALUE);
    } else if (part instanceof Boolean flag) {
      return List.of(!flag);
    }
    return part instanceof String
        ? List.of("orange", "grey", "flood", "ask", "draft", "turn", "a1")
        : List.of(List.of(), Map.of(), Optional.empty());
  }

  private static void playOn(GameState start) {
    assertReadsBack(start);
    GameState game = start;
    for (int step = 0; step < 10 && game.winner().isEmpty(); step++) {
      game = game.apply(game.legalActions().get(0)).state();
    }
  }

  @Test
  void aViewCannotShowAHandThatItsViewerDoesNotSee() {
    String text =
        JSON.write(changed().view(WHITE))
            .replace(
                "\"name\":\"red\",",
                "\"name\":\"red\",\"hand\":{},\"developmentCards\":{},\"newDevelopmentCards\":{},");

    assertThatThrownBy(() -> JSON.readView(text))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining("$.players[0].hand");
  }
}
