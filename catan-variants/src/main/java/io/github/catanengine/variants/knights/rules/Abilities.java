package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.cards.Resource;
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
    List<Resource> commodities = rules.resources().stream().filter(Resource::isCommodity).toList();
    rules.twoForOne((game, player) -> has(game, player, Area.TRADE) ? commodities : List.of());
  }

  static boolean has(PublicGame game, Player player, Area area) {
    return game.count(area.level(), player) >= 3;
  }

  /** Returns who has an Aqueduct and got nothing from the production, clockwise. */
  private static List<Player> leftDry(Game game) {
    List<Player> players = game.players();
    for (int i = 0; i < players.size(); i++) {
      if (has(game, players.get(i), Area.SCIENCE)) {
        List<Player> entitled = new ArrayList<>(game.production().emptyHanded());
        entitled.removeIf(player -> !has(game, player, Area.SCIENCE));
        return entitled;
      }
    }
    return List.of();
  }
}
