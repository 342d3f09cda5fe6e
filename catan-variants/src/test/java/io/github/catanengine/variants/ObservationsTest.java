package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.catanengine.ActionIndex;
import io.github.catanengine.Feature;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.ObservationIndex;
import io.github.catanengine.PlaceIndex;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.laws.Observations;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.seafarers.Cloth;
import io.github.catanengine.variants.seafarers.ForgottenTribe;
import io.github.catanengine.variants.seafarers.Village;
import io.github.catanengine.variants.soccer.Bet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObservationsTest {
  private static GameConfig config(String variants) {
    GameConfig.Builder config = GameConfig.builder().players("red", "blue", "white").seed(1);
    Splitter.on(", ")
        .split(variants)
        .forEach(text -> config.addVariant(Games.VARIANTS.parse(text)));
    return config.build();
  }

  /** The index is made from another seed than the game. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "soccer-field, dice-deck, harbormaster",
        "cities-and-knights",
        "cities-and-knights, seafarers, soccer-field",
        "seafarers scenario=four-islands",
        "seafarers scenario=fog-islands",
        "seafarers scenario=through-the-desert",
        "seafarers scenario=forgotten-tribe",
        "seafarers scenario=cloth",
        "seafarers scenario=pirate-islands",
        "seafarers scenario=wonders",
        "seafarers scenario=new-world"
      })
  void secretsDoNotShowInAnyPhase(String variants) {
    GameConfig config = config(variants);
    ObservationIndex index = ObservationIndex.of(config);
    Playout game = GameState.start(config.withSeed(2)).playout();
    SplittableRandom random = new SplittableRandom(1);
    Set<Phase> seen = new HashSet<>();
    while (!game.isOver() && game.version() < 2_000) {
      game.apply(game.move(random.nextInt(game.listMoves())));
      if (seen.add(game.phase()) || game.version() % 200 == 0) {
        Observations.assertSecretsDoNotShow(index, game.state());
        assertEachPieceIsObservedOnce(index, game);
      }
    }
    assertThat(seen).contains(Phase.MAIN);
  }

  private static void assertEachPieceIsObservedOnce(ObservationIndex index, Playout game) {
    float[] cells = new float[index.size()];
    index.write(game, game.players().get(0), cells);
    PlaceIndex places = PlaceIndex.of(game.board());
    for (Piece kind : game.pieceKinds()) {
      Feature feature = index.feature("piece:" + kind.name());
      int sites = feature.shape().get(1);
      assertThat(IntStream.range(0, feature.size()).filter(i -> cells[feature.offset() + i] != 0))
          .containsExactlyInAnyOrderElementsOf(
              game.pieces().stream()
                  .filter(placed -> placed.piece().equals(kind))
                  .map(placed -> placed.owner().seat() * sites + places.indexOf(placed.place()))
                  .toList());
    }
  }

  private static Map<String, Integer> atTheStart(String scenario, String feature) {
    GameState game = GameState.start(config("seafarers scenario=" + scenario));
    return Observations.cells(game.view(game.player("blue")), "seafarers/" + feature);
  }

  @Test
  void eachScenarioShowsWhatIsOnItsMap() {
    GameState cloth = GameState.start(config("seafarers scenario=cloth"));
    GameState tribe = GameState.start(config("seafarers scenario=forgotten-tribe"));

    assertThat(atTheStart("cloth", "village-bolts").values())
        .hasSameSizeAs(cloth.state(Cloth.VILLAGES_NOW))
        .containsOnly(5);
    assertThat(atTheStart("cloth", "village-numbers").values())
        .containsExactlyInAnyOrderElementsOf(
            cloth.state(Cloth.VILLAGES_NOW).stream().map(Village::number).toList());
    assertThat(atTheStart("forgotten-tribe", "gifts"))
        .hasSameSizeAs(tribe.state(ForgottenTribe.GIFTS_LEFT));
    assertThat(atTheStart("pirate-islands", "fortresses")).hasSize(3);
    assertThat(atTheStart("pirate-islands", "fleet-round").values())
        .contains(1, 2)
        .doesNotHaveDuplicates();
    assertThat(atTheStart("wonders", "bridge-sites")).hasSize(2);
    assertThat(atTheStart("fog-islands", "fog-hexes")).containsKey("gold");
  }

  @Test
  void aRolledPairLeavesTheDiceDeck() {
    GameState game = Games.onBeginnerBoard("variant dice-deck\nturn red\nred roll -> 2 6").state();

    assertThat(Observations.cells(game.onlookerView(), "dice-deck/pairs"))
        .hasSize(35)
        .containsKey("6 2")
        .doesNotContainKey("2 6");
  }

  @Test
  void aBetIsNumberedFromTheBettorsSeat() {
    GameConfig config = config("soccer-field");
    ActionIndex index = ActionIndex.relative(config);
    List<Player> players = config.players();
    Action onNext = Bet.on(players.get(0), Resource.ORE, players.get(1));

    assertThat(index.action(players.get(2), index.indexOf(onNext).orElseThrow()))
        .isEqualTo(Bet.on(players.get(2), Resource.ORE, players.get(0)));
  }
}
