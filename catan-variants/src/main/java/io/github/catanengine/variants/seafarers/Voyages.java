package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.events.PieceRemoved;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps each player's ships in one {@link Route}, which takes a shortest way to its goal.
 *
 * @param home the corners of the starting islands
 */
record Voyages(Chart chart, Places<Corner> home, List<Base> bases) {
  private static final Wording OFF_COURSE =
      Wording.of(
          "seafarers/off-course",
          "the route must take a shortest way to the beachhead, and from there to the fortress");

  void define(Rules rules) {
    rules.marker(Route.START);
    rules.require(
        BuildShip.class,
        Requirement.of(
            PirateIslands.OFF_COURSE,
            (game, ship) ->
                extendsRoute(game, ship.player(), Ships.of(game, ship.player()), ship.side()),
            OFF_COURSE));
    rules.require(
        MoveShip.class,
        Requirement.of(
            PirateIslands.OFF_COURSE,
            (game, move) ->
                extendsRoute(
                    game,
                    move.player(),
                    Ships.of(game, move.player()).without(move.from()),
                    move.to()),
            OFF_COURSE));
    Seafarers.onShipArrival(rules, (table, player, side) -> anchor(table, player));
    rules.on(PieceRemoved.class, (table, removed) -> anchor(table, removed.piece().owner()));
    rules.invariant(
        "a player's ships are one line from their building on a starting island",
        game -> game.players().stream().allMatch(player -> isOneLine(game, player)));
    rules.onPosition(table -> table.players().forEach(player -> findStart(table, player)));
    rules.notation().holding("ships", this::read, Voyages::write);
    rules
        .notation()
        .writesPiecesOn(
            game ->
                game.players().stream()
                    .flatMap(player -> Ships.of(game, player).stream())
                    .toList());
  }

  private Places<Corner> homes(Game game, Player player) {
    return game.survey().buildings(player).and(home);
  }

  /** Returns whether a ship on a side may follow those of a player's that stay where they are. */
  private boolean extendsRoute(Game game, Player player, Places<Side> staying, Side side) {
    return staying.isEmpty()
        ? !startsFor(game, player, side).isEmpty()
        : firstSides(game, player, staying, Route.of(game, player, staying).corners())
            .contains(side);
  }

  /** Returns the buildings from which a route could set out by a side. */
  private Places<Corner> startsFor(Game game, Player player, Side side) {
    Places<Side> none = game.survey().of(List.<Side>of());
    return game.survey()
        .of(side)
        .corners()
        .and(homes(game, player))
        .filter(start -> firstSides(game, player, none, List.of(start)).contains(side));
  }

  /**
   * Returns the first sides of the shortest ways from the last of a route's corners to its goal.
   */
  private Places<Side> firstSides(
      Game game, Player player, Places<Side> staying, List<Corner> route) {
    Survey survey = game.survey();
    Base base = bases.get(player.seat());
    Places<Side> free =
        survey.freeSides().or(Ships.of(game, player).minus(staying)).and(chart.lanesIn(survey));
    Places<Side> atFarEnd = survey.of(Iterables.getLast(route)).sides();
    Places<Corner> closed = survey.of(route).or(survey.blocked(player));
    // Spreads from the goal, one side at a time, until it comes to the far end.
    Places<Corner> front =
        survey
            .of(route.contains(base.beachhead()) ? base.fortress() : base.beachhead())
            .minus(closed);
    Places<Side> onward = front.sides().and(free);
    while (!onward.isEmpty() && !onward.meets(atFarEnd)) {
      closed = closed.or(front);
      front = onward.corners().minus(closed);
      onward = front.sides().and(free);
    }
    return onward.and(atFarEnd);
  }

  /** Moves the start of a route that has just begun, or begun anew, or lost its last ship. */
  private void anchor(Table table, Player player) {
    Places<Side> ships = Ships.of(table, player);
    if (ships.size() <= 1 && table.players().contains(player)) {
      Route.start(table.survey(), player).forEach(corner -> table.unmark(Route.START, corner));
      for (Side ship : ships) {
        Stream.concat(
                startsFor(table, player, ship).stream(),
                ships.corners().and(homes(table, player)).stream())
            .findFirst()
            .ifPresent(corner -> table.mark(Route.START, corner));
      }
    }
  }

  /** Gives a start to a route whose position did not say in which order its ships lie. */
  private void findStart(Table table, Player player) {
    Survey survey = table.survey();
    Places<Side> ships = Ships.of(table, player);
    if (Route.start(survey, player).isEmpty()) {
      homes(table, player).stream()
          .filter(corner -> survey.of(corner).sides().and(ships).size() == 1)
          .findFirst()
          .ifPresent(corner -> table.mark(Route.START, corner));
    }
  }

  private boolean isOneLine(Game game, Player player) {
    int ships = Ships.of(game, player).size();
    Places<Corner> start = Route.start(game.survey(), player);
    return start.size() == Math.min(ships, 1)
        && home.containsAll(start)
        && Route.of(game, player).ships().size() == ships;
  }

  private void read(Table table, Player player, Phrase line) {
    List<Side> ships = new ArrayList<>(Route.of(table, player).ships());
    for (Side side : line.read(Form.SIDE.list())) {
      table.place(player, Seafarers.SHIP, side);
      ships.add(side);
    }
    Survey survey = table.survey();
    if (!ships.isEmpty() && Route.start(survey, player).isEmpty()) {
      Places<Corner> onward = survey.of(ships.subList(1, ships.size())).corners();
      survey.of(ships.get(0)).corners().minus(onward).and(homes(table, player)).stream()
          .findFirst()
          .ifPresent(corner -> table.mark(Route.START, corner));
    }
    checkArgument(
        Route.of(table, player).ships().equals(ships),
        "%s's ships are not one line, in order from their building on a starting island",
        player);
  }

  private static List<String> write(Game game, Player player) {
    List<Side> ships = Route.of(game, player).ships();
    return ships.isEmpty() ? List.of() : List.of(Joiner.on(' ').join(ships));
  }
}
