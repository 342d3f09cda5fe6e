package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.actions.UseAqueduct;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.ArrayList;
import java.util.List;

/** What level 3 of science and of trade brings. That of politics is a rule of {@link Promotion}. */
public final class Abilities {
  private Abilities() {}

  /** Adds the Aqueduct, and the rate for commodities. */
  public static void define(Rules rules) {
    rules.step(Steps.AQUEDUCT).after(Step.PRODUCTION, SoccerField.MATCH).awaits(Abilities::leftDry);
    Declare.action(rules, "aqueduct", UseAqueduct.class)
        .answers(Steps.AQUEDUCT)
        .require(Declare.resource(UseAqueduct::resource))
        .takesFromBank(UseAqueduct::resource);
    rules.tradeRate(
        (game, player, given, usual) ->
            given.isCommodity() && has(game, player, Area.TRADE) ? Math.min(usual, 2) : usual);
  }

  static boolean has(PublicGame game, Player player, Area area) {
    return game.count(area.level(), player) >= 3;
  }

  /** Returns who has an Aqueduct and got nothing from the production, clockwise. */
  private static List<Player> leftDry(Game game) {
    List<Player> entitled = new ArrayList<>(game.production().emptyHanded());
    entitled.removeIf(player -> !has(game, player, Area.SCIENCE));
    return entitled;
  }
}
