package io.github.catanengine.internal.expert;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Survey;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the games of one table into situations. Most actions move no piece, so it remembers. */
final class Observer {
  private @Nullable Land land;
  private @Nullable Layout layout;
  private @Nullable Footprint footprint;

  /** Enough of the pieces to tell whether they have changed. */
  private record Footprint(
      Places<Corner> corners, Places<Side> sides, Places<Corner> cities, boolean isSettingUp) {
    static Footprint of(Game game) {
      Survey survey = game.survey();
      Places<Corner> cities = survey.corners(game.currentPlayer(), Piece.CITY);
      for (Player player : game.players()) {
        cities = cities.or(survey.corners(player, Piece.CITY));
      }
      return new Footprint(
          survey.freeCorners(), survey.freeSides(), cities, game.turnNumber() == 0);
    }

    boolean matches(@Nullable Footprint other) {
      return other != null
          && isSettingUp == other.isSettingUp
          && same(corners, other.corners)
          && same(sides, other.sides)
          && same(cities, other.cities);
    }

    /** Compares whole words, where {@code equals} would look up each place. */
    private static <P extends Place> boolean same(Places<P> some, Places<P> others) {
      return some.size() == others.size() && some.minus(others).isEmpty();
    }
  }

  /** Reads a game with the development cards of one player only. */
  Situation read(Game game, Player viewer) {
    return read(game, viewer::equals);
  }

  /** Reads a game as it would be if the turn in progress ended now. */
  Situation read(Game game, Predicate<Player> showsCards) {
    Layout current = layoutOf(game);
    Holdings[] holdings = new Holdings[game.players().size()];
    for (Player player : game.players()) {
      holdings[player.seat()] = new Holdings(game, player, showsCards.test(player));
    }
    Situation.Scene scene =
        new Situation.Scene(
            game.isRobberOnBoard() ? current.pieces.atlas.numberOf(game.robber()) : -1,
            nextToRoll(game),
            holder(game, Award.LARGEST_ARMY),
            game.deckSize(),
            game.awards().contains(Award.LONGEST_ROAD),
            game.options().playerTrades(),
            game.turnNumber() == 0);
    return new Situation(scene, current, holdings, holder(game, Award.LONGEST_ROAD));
  }

  private static int nextToRoll(Game game) {
    if (game.turnNumber() == 0) {
      return game.setupRound().isPresent() ? game.roller().seat() : 0;
    }
    return game.phase().equals(Phase.ROLL)
        ? game.currentPlayer().seat()
        : (game.roller().seat() + 1) % game.players().size();
  }

  private static int holder(Game game, Award award) {
    return game.awards().contains(award)
        ? game.holder(award)
            .map(Player::seat)
            .filter(seat -> seat < game.players().size())
            .orElse(Pieces.NOBODY)
        : Pieces.NOBODY;
  }

  private Layout layoutOf(Game game) {
    if (land == null || !land.board.equals(game.board())) {
      land = new Land(game.board(), land == null ? new Atlas(game.board()) : land.atlas);
      layout = null;
    }
    Footprint now = Footprint.of(game);
    int[][] rates = rates(game);
    if (layout == null || !now.matches(footprint) || !hasRates(layout, rates)) {
      layout = new Layout(new Pieces(game, land), rates);
      footprint = now;
    }
    return layout;
  }

  private static boolean hasRates(Layout known, int[][] rates) {
    for (int seat = 0; seat < rates.length; seat++) {
      if (!Arrays.equals(rates[seat], known.estates[seat].rates)) {
        return false;
      }
    }
    return true;
  }

  private static int[][] rates(Game game) {
    List<Resource> kinds = game.resources();
    int[][] rates = new int[game.players().size()][kinds.size()];
    for (Player player : game.players()) {
      Arrays.setAll(rates[player.seat()], kind -> game.tradeRate(player, kinds.get(kind)));
    }
    return rates;
  }
}
