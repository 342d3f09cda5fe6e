package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.Improve;
import io.github.catanengine.variants.knights.events.CityImproved;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import java.util.List;

/** Buying the levels of the three areas. */
public final class Improvements {
  /** The highest level. */
  public static final int TOP = 5;

  private static final Wording NO_CITY =
      Wording.of(
          "cities-and-knights/improvement-needs-city", "only a player with a city can improve");

  /** What every improvement takes. */
  public static final Requirement<Player> HAS_A_CITY =
      Requirement.of(Refusals.NO_CITY, Improvements::hasCity, NO_CITY);

  private Improvements() {}

  /** Adds the levels and their purchase. */
  public static void define(Rules rules) {
    Area.ALL.forEach(area -> rules.counter(area.level()));
    rules.event(CityImproved.class);
    Declare.action(rules, "improve", Improve.class)
        .during(Phase.MAIN)
        .buys(Improvements::price)
        .require(Refusals.NO_CITY, (game, improve) -> hasCity(game, improve.player()), NO_CITY)
        .require(
            Requirement.of(
                Refusals.TOP_LEVEL,
                (game, improve) -> nextLevel(game, improve) <= TOP,
                Wording.of(
                    "cities-and-knights/top-level", "{player} has every level of {area:word}"),
                Improve::player,
                Improve::area))
        .require(
            Refusals.NO_CITY,
            (game, improve) ->
                nextLevel(game, improve) < Metropolises.LEVEL
                    || Metropolises.hasRoom(game, improve.player(), improve.area()),
            Wording.of(
                "cities-and-knights/level-needs-city",
                "levels 4 and 5 need a city without a metropolis"))
        .generates(Improvements::list)
        .does(Improvements::improve);
  }

  private static boolean hasCity(PublicGame game, Player player) {
    return !game.survey().corners(player, Piece.CITY).isEmpty();
  }

  private static void list(Game game, Player player, Listing<Improve> forms) {
    for (int i = 0; i < Area.ALL.size(); i++) {
      Area area = Area.ALL.get(i);
      int next = game.count(area.level(), player) + 1;
      if (game.count(player, area.commodity()) >= next
          && next <= TOP
          && hasCity(game, player)
          && (next < Metropolises.LEVEL || Metropolises.hasRoom(game, player, area))) {
        forms.add(Improve.of(player, area));
      }
    }
  }

  private static int nextLevel(PublicGame game, Improve improve) {
    return game.count(improve.area().level(), improve.player()) + 1;
  }

  /** Returns what the next level costs: as many of the area's commodity as its number. */
  public static Cards price(PublicGame game, Improve improve) {
    return Cards.of(nextLevel(game, improve), improve.area().commodity());
  }

  private static void improve(Table table, Improve improve) {
    Player player = improve.player();
    Area area = improve.area();
    table.emit(CityImproved.of(player, area, nextLevel(table, improve)));
    table.add(area.level(), player, 1);
    if (Metropolises.isGained(table, player, area)) {
      table.schedule(List.of(Task.of(Steps.METROPOLIS, player).withNumber(area.number())));
    }
  }
}
