package io.github.catanengine.variants.knights.notation;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Barbarians;
import io.github.catanengine.variants.knights.rules.Improvements;
import io.github.catanengine.variants.knights.rules.Knight;
import io.github.catanengine.variants.knights.rules.Metropolises;
import io.github.catanengine.variants.knights.rules.Walls;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** What holds between any two actions, so that no position or JSON can say otherwise. */
public final class Invariants {
  private Invariants() {}

  /** States the facts. */
  public static void define(Rules rules) {
    rules.invariant(
        "the barbarians' step is from 0 to 6",
        game -> game.count(Counters.BARBARIANS) < Barbarians.LANDING);
    rules.invariant(
        "only knights are active",
        game -> standsOn(game, Markers.ACTIVE, piece -> Rank.of(piece).isPresent()));
    rules.invariant(
        "a reduced city counts as a settlement",
        game -> standsOn(game, Markers.REDUCED, Piece.SETTLEMENT::equals));
    rules.invariant(
        "walls stand on cities", game -> standsOn(game, Markers.WALL, Piece.CITY::equals));
    ofEachPlayer(
        rules,
        "a player has 3 walls",
        (game, player) -> Walls.of(game, player).size() <= Walls.SUPPLY);
    for (Area area : Area.ALL) {
      ofEachPlayer(
          rules,
          "the levels of " + area + " go from 0 to 5",
          (game, player) -> game.count(area.level(), player) <= Improvements.TOP);
      rules.invariant(
          "once somebody has level 4 of "
              + area
              + ", and only then, its metropolis stands on a city of a player with the highest level",
          game -> metropolisIsInPlace(game, area));
    }
    ofEachPlayer(rules, "a player scores the metropolises that they hold", Invariants::scoresOwn);
    ofEachPlayer(
        rules,
        "a player scores the Printer and the Constitution that lie before them",
        (game, player) ->
            game.count(Counters.VICTORY_CARDS, player)
                == Decks.ALL.stream().mapToInt(deck -> deck.faceUp(game, player).size()).sum());
    rules.invariant(
        "the merchant is on one hex for one player, or for none", Invariants::oneMerchant);
    rules.invariant(
        "a step is about an area, a knight, a player and a place that exist",
        game -> game.agenda().stream().allMatch(task -> makesSense(game, task)));
  }

  private static void ofEachPlayer(Rules rules, String fact, BiPredicate<Game, Player> holds) {
    rules.invariant(
        fact, game -> game.players().stream().allMatch(player -> holds.test(game, player)));
  }

  private static boolean standsOn(Game game, Marker marker, Predicate<Piece> kind) {
    return game.marked(marker).stream()
        .allMatch(place -> game.pieceAt(place).map(PlacedPiece::piece).filter(kind).isPresent());
  }

  private static boolean metropolisIsInPlace(Game game, Area area) {
    boolean isMoving =
        game.agenda().stream()
            .anyMatch(
                task -> task.step().equals(Steps.METROPOLIS) && task.number() == area.number());
    return game.marked(area.metropolis()).size() <= 1
        && standsOn(game, area.metropolis(), Piece.CITY::equals)
        && Metropolises.holder(game, area).stream()
            .allMatch(holder -> game.count(area.level(), holder) >= Metropolises.LEVEL)
        && (isMoving
            || game.players().stream()
                .noneMatch(player -> Metropolises.isGained(game, player, area)));
  }

  private static boolean scoresOwn(Game game, Player player) {
    int cities = game.survey().corners(player, Piece.CITY).size();
    return game.count(Counters.METROPOLISES, player)
        == cities - Metropolises.plainCities(game, player).size();
  }

  private static boolean oneMerchant(Game game) {
    int held = game.players().stream().mapToInt(p -> game.count(Counters.MERCHANT, p)).sum();
    List<Place> places = game.marked(Markers.MERCHANT);
    return held <= 1 && places.size() == held && places.stream().allMatch(Hex.class::isInstance);
  }

  private static boolean makesSense(Game game, Task task) {
    Step step = task.step();
    int number = task.number();
    Place place = task.place().orElse(null);
    if (List.of(Steps.DRAW, Steps.METROPOLIS).contains(step)) {
      return number >= 0 && number < Area.ALL.size();
    } else if (List.of(Steps.TAKE_CARDS, Steps.TAX, Steps.SPY).contains(step)) {
      return number >= 0 && number < game.players().size();
    } else if (step.equals(Steps.DESERTER_KNIGHT)) {
      return Knight.isNumber(number);
    } else if (step.equals(Steps.RETREAT)) {
      return Knight.isNumber(number) && place instanceof Corner;
    } else if (List.of(Steps.DIPLOMAT_ROAD, Steps.DIPLOMAT_SHIP).contains(step)) {
      return place instanceof Side;
    }
    return !step.equals(Steps.SWAP) || place instanceof Hex;
  }
}
