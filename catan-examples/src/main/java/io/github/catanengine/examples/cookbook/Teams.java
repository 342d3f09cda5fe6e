package io.github.catanengine.examples.cookbook;

import static java.util.stream.Collectors.toSet;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import java.util.stream.Stream;

/** Those who sit opposite are partners: they see each other's hands, and when one wins both do. */
public final class Teams extends HouseRule {

  /** Declares the rule. */
  public Teams() {
    super("teams", "Two teams of two, who see each other's hands and win together.");
  }

  @Override
  public void equip(Equipment box) {
    box.seats(4, 4);
  }

  @Override
  public void define(Rules rules) {
    // snippet teams
    rules.showHands((game, viewer, owner) -> owner.equals(partner(game, viewer)));
    rules.winners(
        (game, usual) ->
            usual.stream()
                .flatMap(winner -> Stream.of(winner, partner(game, winner)))
                .collect(toSet()));
    // end snippet
  }

  private static Player partner(PublicGame game, Player player) {
    return game.playersFrom(player).get(2);
  }
}
