package io.github.catanengine.bots;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.GameConfig;
import io.github.catanengine.spi.PublicGame;

/** All that decides how the games of a tournament go. */
record Terms(
    GameConfig config,
    ImmutableList<Entrant> entrants,
    boolean rotates,
    int turnLimit,
    int stepLimit) {

  int seats() {
    return entrants.size();
  }

  /** Returns which of the entrants has a seat in a game. */
  int entrantAt(int seat, long game) {
    return rotates ? Math.floorMod(seat - game, seats()) : seat;
  }

  boolean isAllRandom() {
    return entrants.stream().allMatch(Entrant::isRandom);
  }

  boolean isWithinLimits(PublicGame game) {
    return game.turnNumber() <= turnLimit && game.version() < stepLimit;
  }
}
