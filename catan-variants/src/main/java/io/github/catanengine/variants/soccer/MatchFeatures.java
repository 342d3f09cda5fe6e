package io.github.catanengine.variants.soccer;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.Cells;
import io.github.catanengine.spi.Rules;
import java.util.List;
import java.util.function.BiConsumer;

/** The pitch and the match, as learning agents observe them. */
final class MatchFeatures {
  private static final Axis KICK = Axis.of(List.of(1, 2));

  private MatchFeatures() {}

  static void define(Rules rules, Pitch pitch) {
    rules.feature("field", List.of(Axis.HEX), (game, cells) -> cells.add(1, pitch.hex()));
    rules.feature(
        "team-spots",
        List.of(Axis.CORNER),
        (game, cells) -> pitch.teamSpots().forEach(spot -> cells.add(1, spot)));
    inMatch(rules, "teams", List.of(Axis.PLAYER, KICK), MatchFeatures::teams);
    inMatch(rules, "scores", List.of(KICK), MatchFeatures::scores);
    inMatch(
        rules, "yet-to-bet", List.of(Axis.PLAYER), (match, cells) -> each(match.yetToBet(), cells));
    inMatch(rules, "bets", List.of(Axis.PLAYER, KICK, Axis.RESOURCE), MatchFeatures::bets);
    inMatch(
        rules,
        "prizes-owed",
        List.of(Axis.PLAYER),
        (match, cells) -> each(match.prizesOwed(), cells));
  }

  private static void inMatch(
      Rules rules, String name, List<Axis> axes, BiConsumer<Match, Cells> observer) {
    rules.feature(
        name,
        axes,
        (game, cells) -> Match.in(game).ifPresent(match -> observer.accept(match, cells)));
  }

  private static void each(List<Player> players, Cells cells) {
    players.forEach(player -> cells.add(1, player));
  }

  private static void teams(Match match, Cells cells) {
    for (int side = 0; side < 2; side++) {
      int kick = side + 1;
      match.sides().get(side).ifPresent(team -> cells.add(1, team, kick));
    }
  }

  private static void scores(Match match, Cells cells) {
    for (int kick = 1; kick <= match.kicks().size(); kick++) {
      cells.add(match.kicks().get(kick - 1).score(), kick);
    }
  }

  private static void bets(Match match, Cells cells) {
    for (Bet bet : match.bets()) {
      cells.add(1, bet.player(), 1 + match.sides().indexOf(bet.side()), bet.stake());
    }
  }
}
