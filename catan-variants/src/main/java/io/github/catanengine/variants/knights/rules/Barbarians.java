package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.events.BarbariansAttacked;
import io.github.catanengine.variants.knights.events.DefenderNamed;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** The barbarians' approach and attack, and the robber who is idle until they have come. */
public final class Barbarians {
  /** The step at which they attack. */
  public static final int LANDING = 7;

  /** The condition of whatever moves the robber. */
  public static final Requirement<Player> ROBBER_IS_FREE =
      Requirement.of(
          Refusals.ROBBER_IDLE,
          (game, player) -> haveAttacked(game),
          Wording.of(
              "cities-and-knights/robber-idle",
              "the robber is idle until the barbarians have attacked"));

  private Barbarians() {}

  /** Adds their track, and holds the robber. */
  public static void define(Rules rules) {
    rules.counter(Counters.BARBARIANS);
    rules.counter(Counters.ATTACKED);
    rules.counter(Counters.DEFENDER);
    rules.event(BarbariansAttacked.class);
    rules.event(DefenderNamed.class);
    rules.step(Step.ROBBER).skipWhen((game, player) -> !haveAttacked(game));
  }

  /** Returns whether they have attacked at least once. */
  public static boolean haveAttacked(PublicGame game) {
    return game.count(Counters.ATTACKED) > 0;
  }

  /** Returns the number of cities of those who have not resigned. */
  public static int strength(PublicGame game) {
    int cities = 0;
    for (Player player : game.players()) {
      cities += game.hasResigned(player) ? 0 : game.survey().corners(player, Piece.CITY).size();
    }
    return cities;
  }

  /** Returns the total strength of a player's active knights. */
  public static int defence(PublicGame game, Player player) {
    Survey board = game.survey();
    Places<Corner> active = board.corners(Markers.ACTIVE);
    int defence = 0;
    for (Rank rank : Rank.ALL) {
      defence += rank.strength() * board.corners(player, rank.piece()).and(active).size();
    }
    return defence;
  }

  static void advance(Table table) {
    if (table.count(Counters.BARBARIANS) + 1 < LANDING) {
      table.add(Counters.BARBARIANS, 1);
    } else {
      attack(table);
    }
  }

  private static void attack(Table table) {
    List<Player> clockwise = new ArrayList<>(table.playersFrom(table.currentPlayer()));
    clockwise.removeIf(table::hasResigned);
    int[] defences = new int[table.players().size()];
    int defence = 0;
    for (Player player : clockwise) {
      defences[player.seat()] = defence(table, player);
      defence += defences[player.seat()];
    }
    int strength = strength(table);
    table.emit(BarbariansAttacked.of(strength, defence));
    table.survey().corners(Markers.ACTIVE).forEach(knight -> table.unmark(Markers.ACTIVE, knight));
    table.add(Counters.BARBARIANS, -table.count(Counters.BARBARIANS));
    if (!haveAttacked(table)) {
      table.add(Counters.ATTACKED, 1);
    }
    if (defence >= strength) {
      reward(table, leaders(clockwise, player -> defences[player.seat()]));
    } else {
      List<Player> exposed = new ArrayList<>(clockwise);
      exposed.removeIf(player -> Metropolises.plainCities(table, player).isEmpty());
      table.schedule(Steps.LOSE_CITY, leaders(exposed, player -> -defences[player.seat()]));
    }
  }

  private static void reward(Table table, List<Player> best) {
    if (best.size() == 1) {
      table.emit(DefenderNamed.of(best.get(0)));
      table.add(Counters.DEFENDER, best.get(0), 1);
    } else {
      table.schedule(Steps.REWARD, best);
    }
  }

  /** Returns those who share the highest measure, in their order. */
  private static List<Player> leaders(List<Player> players, ToIntFunction<Player> measure) {
    int most = Integer.MIN_VALUE;
    for (Player player : players) {
      most = Math.max(most, measure.applyAsInt(player));
    }
    int best = most;
    List<Player> leaders = new ArrayList<>(players);
    leaders.removeIf(player -> measure.applyAsInt(player) < best);
    return leaders;
  }
}
