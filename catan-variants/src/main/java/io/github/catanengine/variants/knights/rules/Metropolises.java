package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlaceMetropolis;
import io.github.catanengine.variants.knights.events.MetropolisPlaced;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Each area's metropolis goes to the first player on level 4, and for good to the first on 5. */
public final class Metropolises {
  /** The least level of a holder. */
  public static final int LEVEL = 4;

  private Metropolises() {}

  /** Adds the metropolises, and the choice of a city for one. */
  public static void define(Rules rules) {
    Area.ALL.forEach(area -> rules.marker(area.metropolis()));
    rules.counter(Counters.METROPOLISES);
    rules.event(MetropolisPlaced.class);
    rules.step(Steps.METROPOLIS);
    Declare.action(rules, "metropolis", PlaceMetropolis.class)
        .answers(Steps.METROPOLIS)
        .require(plainCity(PlaceMetropolis::corner))
        .generates(Declare.onEach(Metropolises::plainCities))
        .does((table, choice) -> place(table, choice.player(), Tasks.area(table), choice.corner()));
  }

  /** Returns a player's cities that have no metropolis. */
  public static Places<Corner> plainCities(PublicGame game, Player player) {
    Places<Corner> cities = game.survey().corners(player, Piece.CITY);
    for (Area area : Area.ALL) {
      cities = cities.minus(game.survey().corners(area.metropolis()));
    }
    return cities;
  }

  static <A extends Action> Requirement<A> plainCity(Function<A, Corner> corner) {
    return Requirement.of(
        Refusals.NO_CITY,
        (game, action) -> plainCities(game, action.player()).contains(corner.apply(action)),
        Wording.of(
            "cities-and-knights/no-city-for-metropolis",
            "{player} has no city without a metropolis on {corner}"),
        action -> action.player(),
        corner);
  }

  /** Returns who holds an area's metropolis. */
  public static Optional<Player> holder(PublicGame game, Area area) {
    List<Place> city = game.marked(area.metropolis());
    return city.isEmpty() ? Optional.empty() : game.pieceAt(city.get(0)).map(PlacedPiece::owner);
  }

  /** Returns whether a player holds an area's metropolis, or has a city that could take it. */
  static boolean hasRoom(PublicGame game, Player player, Area area) {
    return !plainCities(game, player).isEmpty() || holder(game, area).equals(Optional.of(player));
  }

  /** Returns whether a player's level earns them a metropolis that they do not hold yet. */
  public static boolean isGained(PublicGame game, Player player, Area area) {
    int toBeat =
        holder(game, area).map(holder -> game.count(area.level(), holder)).orElse(LEVEL - 1);
    return game.count(area.level(), player) > toBeat;
  }

  /** Gives a player an area's metropolis, on a city of theirs. */
  public static void place(Table table, Player player, Area area, Corner city) {
    table.emit(MetropolisPlaced.of(player, area, city));
    holder(table, area).ifPresent(holder -> table.add(Counters.METROPOLISES, holder, -1));
    table.marked(area.metropolis()).forEach(former -> table.unmark(area.metropolis(), former));
    table.mark(area.metropolis(), city);
    table.add(Counters.METROPOLISES, player, 1);
  }
}
