package io.github.catanengine.bots;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.GameConfig;
import io.github.catanengine.spi.PublicGame;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that decides how the games of a tournament go. */
record Terms(
    GameConfig config,
    ImmutableList<Entrant> entrants,
    boolean rotates,
    int turnLimit,
    int stepLimit,
    @Nullable Referee referee) {

  int seats() {
    return entrants.size();
  }

  /** Returns which of the entrants has a seat in a game. */
  int entrantAt(int seat, long game) {
    return rotates ? Math.floorMod(seat - game, seats()) : seat;
  }

  List<Entrant> seating(long game) {
    return IntStream.range(0, seats())
        .mapToObj(seat -> entrants.get(entrantAt(seat, game)))
        .toList();
  }

  boolean isAllRandom() {
    return entrants.stream().allMatch(Entrant::isRandom);
  }

  boolean isWithinLimits(PublicGame game) {
    return game.turnNumber() <= turnLimit && game.version() < stepLimit;
  }
}
