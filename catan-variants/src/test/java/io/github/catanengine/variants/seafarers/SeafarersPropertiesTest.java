package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** What holds throughout random games of any scenario. */
@Tag("whole-games")
@PropertyDefaults(tries = 9, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class SeafarersPropertiesTest {
  private static final Map<Scenario, History> PLAYED = new ConcurrentHashMap<>();

  /** Gives one game of each scenario. Its players favor ships, which random ones seldom do. */
  @Provide
  Arbitrary<History> games() {
    return Arbitraries.of(Scenarios.ALL)
        .map(scenario -> PLAYED.computeIfAbsent(scenario, SeafarersPropertiesTest::play));
  }

  private static History play(Scenario scenario) {
    long seed = Long.getLong("seafarers.seed", 1);
    Random random = new Random(seed);
    History game =
        History.of(
            GameState.start(Bay.onOwnMap(scenario, 3 + Scenarios.ALL.indexOf(scenario) % 2, seed)));
    while (game.state().winner().isEmpty() && game.size() < 1200) {
      List<Action> legal = game.state().legalActions();
      List<Action> ships = legal.stream().filter(BuildShip.class::isInstance).toList();
      List<Action> choice = ships.isEmpty() ? legal : ships;
      game = game.apply(choice.get(random.nextInt(choice.size())));
    }
    return game;
  }

  private static List<GameState> states(History game, int stride) {
    return IntStream.range(0, game.size() / stride)
        .mapToObj(step -> game.steps().get(step * stride).state())
        .toList();
  }

  private static boolean plays(GameState game, Scenario scenario) {
    return Seafarers.among(game.variants()).orElseThrow().scenario().equals(scenario);
  }

  @Property
  void shipsClothAndStacksAreConserved(@ForAll("games") History game) {
    for (GameState state : states(game, 5)) {
      assertThat(stock(state)).isEqualTo(stock(game.start()));
    }
  }

  /** Lists all things that the variant brings, wherever they are. */
  private static Multiset<Object> stock(GameState game) {
    Multiset<Object> stock = HashMultiset.create();
    Board board = game.board();
    for (Player player : game.players()) {
      stock.add(
          player,
          game.piecesLeft(player, Seafarers.SHIP)
              + BruteForce.sides(game, player, Seafarers.SHIP::equals).size());
      if (plays(game, Scenarios.WONDERS)) {
        Wonders.claimedBy(game, player).ifPresent(wonder -> stock.add(player));
      } else if (plays(game, Scenarios.CLOTH)) {
        stock.add(Cloth.BOLTS, game.count(Cloth.BOLTS, player));
      } else if (plays(game, Scenarios.NEW_WORLD) || plays(game, Scenarios.FORGOTTEN_TRIBE)) {
        stock.addAll(Harbors.heldBy(game, player));
      }
    }
    stock.addAll(board.harbors().values());
    for (Hex hex : board.hexes()) {
      stock.add(board.terrain(hex), board.terrain(hex).equals(Seafarers.FOG) ? 0 : 1);
      board.token(hex).ifPresent(stock::add);
    }
    if (plays(game, Scenarios.CLOTH)) {
      stock.add(Cloth.BOLTS, game.count(Cloth.RESERVE));
      game.state(Cloth.VILLAGES_NOW).forEach(village -> stock.add(Cloth.BOLTS, village.bolts()));
    } else if (plays(game, Scenarios.FOG_ISLANDS)) {
      stock.addAll(FogIslands.HEX_STACK.contents(game));
      stock.addAll(FogIslands.TOKEN_STACK.contents(game));
    } else if (plays(game, Scenarios.NEW_WORLD)) {
      stock.addAll(NewWorld.HARBOR_STACK.contents(game));
    } else if (plays(game, Scenarios.FORGOTTEN_TRIBE)) {
      game.state(ForgottenTribe.GIFTS_LEFT).forEach(gift -> gift.harbor().ifPresent(stock::add));
    }
    return stock;
  }

  @Property
  void noShipBetweenTwoBuildingsCanMove(@ForAll("games") History game) {
    for (GameState state : states(game, 3)) {
      Player player = state.currentPlayer();
      Set<Corner> buildings = BruteForce.buildings(state, player);
      Set<Side> closed =
          BruteForce.onLines(
              BruteForce.sides(state, player, Seafarers.SHIP::equals), buildings, buildings);
      assertThat(state.legalActions(player))
          .noneMatch(action -> action instanceof MoveShip move && closed.contains(move.from()));
    }
  }

  @Property
  void theTradeRouteIsTheLongestTrail(@ForAll("games") History game) {
    for (GameState state : states(game, 13)) {
      for (Player player : state.players()) {
        assertThat(state.roadLength(player)).isEqualTo(BruteForce.tradeRoute(state, player));
      }
    }
  }

  @Property
  void listAndCheckAgree(@ForAll("games") History game) {
    for (GameState state : states(game, 37)) {
      Player player = state.awaited().isEmpty() ? state.currentPlayer() : state.awaited().get(0);
      List<Action> forms = new ArrayList<>(List.of(MovePirate.toFrame(player)));
      List<Side> ships = BruteForce.sides(state, player, Seafarers.SHIP::equals);
      for (Side side : state.board().sides()) {
        forms.add(BuildShip.of(player, side));
        ships.forEach(ship -> forms.add(MoveShip.of(player, ship, side)));
        Harbors.KINDS.forEach(kind -> forms.add(PlaceHarbor.of(player, side, kind)));
      }
      for (Hex hex : state.board().hexes()) {
        MovePirate move = MovePirate.to(player, hex);
        forms.addAll(List.of(Explore.of(player, hex), move));
        state
            .players()
            .forEach(
                victim -> forms.addAll(List.of(move.robbing(victim), move.takingBoltFrom(victim))));
      }
      Set<Action> listed = Set.copyOf(state.legalActions(player));
      assertThat(forms).allMatch(form -> state.check(form).isEmpty() == listed.contains(form));
    }
  }

  @Property
  void anActionReadsAsItsLineInARecord(@ForAll("games") History game) {
    for (Action action : game.actions()) {
      assertThat(GameRecord.action(game.start().config(), action.toString())).isEqualTo(action);
    }
  }
}
