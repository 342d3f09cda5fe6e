package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayAlchemist;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import java.util.List;

/** Alchemist: choose both dice in place of the roll. The event die is thrown as usual. */
final class Alchemist {
  private Alchemist() {}

  static void define(Rules rules) {
    ActionRule<PlayAlchemist> rule =
        rules.action(Codec.of(PlayAlchemist.class).named("alchemist")).listed(Alchemist::pairs);
    Play.card(rule.during(Phase.ROLL), ProgressCard.ALCHEMIST, Alchemist::play)
        .require(
            Refusals.WRONG_TARGET,
            (game, play) -> isFace(play.redDie()) && isFace(play.otherDie()),
            Wording.of("cities-and-knights/no-such-face", "a die shows 1 to 6"));
  }

  private static boolean isFace(int number) {
    return number >= 1 && number <= 6;
  }

  private static List<PlayAlchemist> pairs(Player player) {
    return Odds.twoDice().outcomes().stream()
        .map(dice -> PlayAlchemist.of(player, dice.faces().get(0), dice.faces().get(1)))
        .toList();
  }

  private static void play(Table table, PlayAlchemist play) {
    table.chooseDice(Outcome.dice(play.redDie(), play.otherDie()));
  }
}
