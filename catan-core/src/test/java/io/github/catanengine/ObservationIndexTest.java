package io.github.catanengine;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.laws.Observations;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.Bag;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFault;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ObservationIndexTest {
  private static final Hex A1 = Hex.parse("a1");

  private static Map<String, Integer> cells(GameState game, Player viewer) {
    Observations.assertSecretsDoNotShow(ObservationIndex.of(game.config()), game);
    return Observations.cells(game.view(viewer));
  }

  private static Map<String, Integer> cells(GameState game, Player viewer, String feature) {
    cells(game, viewer);
    return Observations.cells(game.view(viewer), feature);
  }

  /** Returns the game in which red has made some changes under a house rule. */
  private static GameState after(Consumer<Rules> define, Consumer<Table> changes) {
    Variant rule = HouseRule.of(define.andThen(rules -> HouseRule.act(rules, List.of(changes))));
    return Scene.of("has red cards 2 ore; turn red", rule).play("red act 0").game();
  }

  @Test
  void theFeaturesTileTheObservationWhateverTheSeed() {
    ObservationIndex index = ObservationIndex.of(Scene.config().build());
    int next = 0;
    for (Feature feature : index.features()) {
      assertThat(feature.offset()).isEqualTo(next);
      next += feature.size();
    }

    assertThat(index.size()).isEqualTo(next);
    assertThat(index.feature("piece:road").shape()).containsExactly(4, 72);
    assertThat(index.feature("deck-size").shape()).isEmpty();
    assertThat(
            ObservationIndex.of(Scene.config().board(NamedBoard.RANDOM).seed(7).build()).features())
        .isEqualTo(index.features());
  }

  @Test
  void cellsTellThePositionFromTheViewersSeat() {
    GameState game =
        Scene.of(
                "has red settlements a1.N; has red cards 1 brick; has blue cities c3.N;"
                    + " has blue roads c3.NE; has blue cards 2 ore 1 wool; turn red")
            .play("red roll -> 1 1; red offer 1 brick for 1 ore to blue")
            .game();

    assertThat(cells(game, BLUE, "hand")).isEqualTo(Map.of("+0 wool", 1, "+0 ore", 2));
    assertThat(cells(game, BLUE))
        .containsEntry("hand-size +3", 1)
        .containsEntry("piece:settlement +3 " + canonical(game, "a1.N"), 1)
        .containsEntry("piece:city +0 " + canonical(game, "c3.N"), 1)
        .containsEntry("pieces-left +0 road", 14)
        .containsEntry("visible-points +0", 2)
        .containsEntry("road-length +0", 1)
        .containsEntry("on-turn +3", 1)
        .containsEntry("phase main", 1)
        .containsEntry("last-roll", 2)
        .containsEntry("offer-gives +3 brick", 1)
        .containsEntry("offer-wants +3 ore", 1)
        .containsEntry("offer-awaits +3 +0", 1)
        .containsEntry("bank ore", 17)
        .containsEntry("deck-size", 25);
  }

  private static Corner canonical(GameState game, String corner) {
    return game.board().corners().get(PlaceIndex.of(game.board()).indexOf(Corner.parse(corner)));
  }

  @Test
  void theBoardIsAllThere() {
    GameState game = Scene.of("turn red").game();
    Board board = game.board();
    Map<String, Integer> cells = cells(game, WHITE);

    for (Hex hex : board.hexes()) {
      assertThat(cells).containsEntry("terrain " + hex + " " + board.terrain(hex), 1);
      assertThat(cells.getOrDefault("token " + hex, 0)).isEqualTo(board.token(hex).orElse(0));
    }
    for (Corner corner : board.corners()) {
      board
          .harborsAt(corner)
          .forEach(kind -> assertThat(cells).containsKey("harbor " + corner + " " + kind));
    }
    assertThat(cells(game, WHITE, "harbor")).hasSize(18);
    assertThat(cells(game, WHITE, "pips").values().stream().mapToInt(n -> n).sum()).isEqualTo(58);
    assertThat(cells(game, WHITE, "robber")).containsOnlyKeys(game.robber().toString());
  }

  @Test
  void turningTheTableChangesNothing() {
    String position =
        "has red settlements a1.N; has blue cities c3.N; has blue cards 8 ore; turn red";
    GameState game = Scene.of("players red blue white; " + position).play("red roll -> 3 4").game();
    GameState turned =
        Scene.of("players white red blue; " + position).play("red roll -> 3 4").game();

    for (Player player : game.players()) {
      assertThat(cells(turned, turned.player(player.name()))).isEqualTo(cells(game, player));
    }
    assertThat(cells(game, RED)).isNotEqualTo(cells(game, BLUE));
  }

  @Test
  void onlyTheOwnerOfASecretObservesIt() {
    String table = "has red cards 1 wool 1 grain 1 ore; turn red; has white cards 1 ";
    GameState one = Scene.of(table + "brick").play("red roll -> 1 1; red buy -> knight").game();
    GameState other =
        Scene.of(table + "brick").play("red roll -> 1 1; red buy -> victory-point").game();

    assertThat(cells(one, BLUE))
        .isEqualTo(cells(other, BLUE))
        .containsEntry("new-development-card-count", 1);
    assertThat(cells(one, RED))
        .containsEntry("development-cards +0 knight", 1)
        .doesNotContainKey("own-points");
    assertThat(cells(other, RED))
        .containsEntry("new-development-cards victory-point", 1)
        .containsEntry("own-points", 1);
  }

  @Test
  void aHandThatIsShownIsObserved() {
    GameState game =
        after(rules -> rules.showHands((any, viewer, owner) -> viewer.equals(BLUE)), table -> {});

    assertThat(cells(game, BLUE, "hand")).isEqualTo(Map.of("+3 ore", 2));
    assertThat(cells(game, WHITE, "hand")).isEmpty();
  }

  @Test
  void whatLiesFaceDownIsLeftOut() {
    Hex a2 = Hex.parse("a2");
    GameState game =
        after(
            rules -> {},
            table -> {
              table.turnDown(Layer.TOKEN, List.of(A1, Hex.parse("b1"), Hex.parse("b2")));
              table.turnDown(Layer.TERRAIN, List.of(a2, Hex.parse("a3"), Hex.parse("b3")));
              table.turnDown(Layer.HARBOR, table.board().harbors().keySet());
              table.board().harbors().keySet().stream()
                  .limit(3)
                  .forEach(side -> table.place(RED, Piece.SETTLEMENT, side.corners().get(0)));
            });

    assertThat(cells(game, RED, "terrain"))
        .hasSize(16)
        .doesNotContainKey("a2 " + game.board().terrain(a2));
    assertThat(cells(game, RED, "token")).hasSize(12).doesNotContainKeys("a1", "a2");
    assertThat(cells(game, RED, "harbor")).isEmpty();
    assertThat(cells(game, RED, "face-down:token")).containsOnlyKeys("a1", "b1", "b2");
    assertThat(cells(game, RED, "face-down:harbor")).hasSize(9);
  }

  @Test
  void whatAVariantDeclaresNeedsNoCode() {
    Counter fame = Counter.named("fame");
    Counter storms = Counter.shared("storms");
    Marker cloud = Marker.named("cloud");
    Pile loot = Pile.named("loot");
    Step toll = Step.named("toll");
    Bag<Integer> bag = Bag.of("bag", Form.COUNT);
    Deck<String> deck = Deck.of("omen", List.of("sun", "sun", "moon", "star"));
    GameState game =
        after(
            rules -> {
              rules.counter(fame);
              rules.counter(storms);
              rules.marker(cloud);
              rules.pile(loot);
              rules.step(toll);
              rules.action(Pay.class).answers(toll).does((table, pay) -> {});
              bag.declare(rules, List.of(5, 5, 6));
              deck.declare(rules);
            },
            table -> {
              table.add(fame, WHITE, 3);
              table.add(storms, 2);
              table.mark(cloud, A1);
              table.move(Pile.hand(RED), loot, Cards.of(Resource.ORE));
              bag.take(table, 6);
              deck.deal(table, RED, "moon");
              deck.deal(table, BLUE, "star");
              table.schedule(
                  List.of(Task.of(toll, WHITE).withPlace(A1).withNumber(4), Task.of(toll, WHITE)));
            });

    assertThat(cells(game, BLUE))
        .containsEntry("counter:fame +1", 3)
        .containsEntry("counter:storms", 2)
        .containsEntry("marker:cloud a1", 1)
        .containsEntry("pile:loot ore", 1)
        .containsEntry("phase toll", 1)
        .containsEntry("tasks +1 toll", 2)
        .containsEntry("task-place a1", 1)
        .containsEntry("task-number", 4)
        .containsEntry("house-rule/omen-hand-size +3", 1)
        .containsEntry("house-rule/omen-size", 2);
    assertThat(cells(game, BLUE, "house-rule/bag")).isEqualTo(Map.of("5", 2));
    assertThat(cells(game, BLUE, "house-rule/omen-hand")).isEqualTo(Map.of("+0 star", 1));
  }

  record Pay(Player player) implements Action {}

  @Test
  void addedKindsAndNeutralsHaveTheirCells() {
    Piece tower = Piece.marker("tower", Hex.class);
    Variant rule =
        HouseRule.of(
            box -> {
              box.addPieces(2, tower);
              box.addTerrain(Terrain.barren("swamp"));
              box.addNeutral("ghost");
            },
            rules ->
                HouseRule.act(
                    rules, List.of(table -> table.place(table.neutrals().get(0), tower, A1))));
    GameState game = Scene.of("turn red", rule).play("red act 0").game();

    assertThat(cells(game, WHITE, "piece:tower")).isEqualTo(Map.of("ghost a1", 1));
    assertThat(ObservationIndex.of(game.config()).feature("terrain").labels().get(1))
        .endsWith("swamp");
  }

  private static GameState observing(Hook.Observer observer) {
    return after(
        rules -> rules.feature("odd", List.of(Axis.PLAYER, Axis.of(List.of("x", "y"))), observer),
        table -> {});
  }

  @Test
  void aVariantAddsFeaturesOfItsOwn() {
    GameState game =
        observing(
            (seen, cells) -> {
              cells.add(seen.handSize(RED), RED, "y");
              cells.add(5, RED, "y");
            });

    assertThat(cells(game, BLUE, "house-rule/odd")).isEqualTo(Map.of("+3 y", 7));
  }

  @Test
  void aFeatureThatMissesItsCellsIsBlamed() {
    for (Object[] keys : new Object[][] {{RED}, {RED, "z"}, {"x", "x"}}) {
      GameState game = observing((seen, cells) -> cells.add(1, keys));

      assertThatIllegalArgumentException()
          .isThrownBy(() -> Observations.cells(game.view(RED)))
          .withMessageStartingWith("house-rule/odd ")
          .matches(fault -> VariantFault.in(fault).isPresent());
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Axis.of(List.of(1, 1)));
    Consumer<Rules> once = rules -> rules.feature("odd", List.of(), (seen, cells) -> {});
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.config(HouseRule.of(once.andThen(once))).build())
        .withMessageContaining("the feature odd");
  }

  @Test
  void aBufferIsWrittenAtItsPositionAndNowhereElse() {
    GameState game = Scene.of("has red cards 2 ore; turn red").game();
    ObservationIndex index = ObservationIndex.of(game.config());
    float[] expected = new float[index.size()];
    index.write(game.view(RED), expected);
    float[] all = new float[index.size() + 2];
    Arrays.fill(all, 9);
    FloatBuffer buffer =
        ByteBuffer.allocateDirect(4 * all.length).order(ByteOrder.nativeOrder()).asFloatBuffer();

    index.write(game.playout(), RED, buffer.put(all).position(1));

    assertThat(buffer.position()).isEqualTo(1 + index.size());
    buffer.get(0, all);
    assertThat(all).startsWith(9).endsWith(9);
    assertThat(Arrays.copyOfRange(all, 1, 1 + index.size())).isEqualTo(expected);
  }

  @Test
  void wrongCallsWriteNothing() {
    GameState game = Scene.of("turn red").game();
    ObservationIndex index = ObservationIndex.of(game.config());
    float[] small = new float[index.size() - 1];
    float[] out = new float[2 * index.size()];

    assertThatIllegalArgumentException()
        .isThrownBy(() -> index.write(game.view(RED), small))
        .withMessageContaining("there is room for " + small.length);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> index.write(game, Player.of(0, "green"), out));
    for (GameState other :
        List.of(Scene.of("players red blue").game(), observing((seen, cells) -> {}))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> index.write(other, RED, out))
          .withMessage("the game has another observation index");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> index.feature("hands"))
        .withMessageContaining("hand-size");
    assertThat(small).containsOnly(0);
    assertThat(out).containsOnly(0);
  }
}
