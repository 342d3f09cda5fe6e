package io.github.catanengine.internal.expert;

import io.github.catanengine.model.Award;
import org.jspecify.annotations.Nullable;

/**
 * A game as the expert models it, between two turns. Unlike a game it takes purchases that nobody
 * has paid for, so that one search serves every hand that a trade could leave.
 */
final class Situation {
  /** What no purchase of a piece changes. The robber is a hex's number, or -1. */
  record Scene(
      int robber,
      int nextToRoll,
      int armyHolder,
      int deckSize,
      boolean hasRoadAward,
      boolean hasPlayerTrades,
      boolean isSettingUp) {}

  final Scene scene;
  final Layout layout;
  final Holdings[] holdings;
  final int roadHolder;
  private final @Nullable Description[] descriptions;

  Situation(Scene scene, Layout layout, Holdings[] holdings, int roadHolder) {
    this.scene = scene;
    this.layout = layout;
    this.holdings = holdings;
    this.roadHolder = roadHolder;
    descriptions = new Description[holdings.length];
  }

  int seats() {
    return holdings.length;
  }

  int[] hand(int seat) {
    return holdings[seat].hand;
  }

  int[] rates(int seat) {
    return layout.estates[seat].rates;
  }

  Situation withRoad(int seat, int side) {
    Layout built = layout.withRoad(seat, side);
    Holdings[] next = changing(seat);
    next[seat].roadsLeft--;
    int toBeat =
        roadHolder == Pieces.NOBODY
            ? Award.LONGEST_ROAD.minimum() - 1
            : built.trails[roadHolder].length;
    if (!scene.hasRoadAward() || built.trails[seat].length <= toBeat) {
      return new Situation(scene, built, next, roadHolder);
    }
    next[seat].points += Award.LONGEST_ROAD.points();
    if (roadHolder != Pieces.NOBODY) {
      next[roadHolder] = new Holdings(next[roadHolder]);
      next[roadHolder].points -= Award.LONGEST_ROAD.points();
    }
    return new Situation(scene, built, next, seat);
  }

  Situation withSettlement(int seat, int corner) {
    Holdings[] next = changing(seat);
    next[seat].points++;
    next[seat].settlementsLeft--;
    return new Situation(scene, layout.withBuilding(seat, corner), next, roadHolder);
  }

  Situation withCity(int seat, int corner) {
    Holdings[] next = changing(seat);
    next[seat].points++;
    next[seat].settlementsLeft++;
    next[seat].citiesLeft--;
    return new Situation(scene, layout.withBuilding(seat, corner), next, roadHolder);
  }

  Situation withCard(int seat, float[] odds) {
    Holdings[] next = changing(seat);
    next[seat].draw(odds);
    return new Situation(scene, layout, next, roadHolder);
  }

  /** Returns this with what one seat's new pieces mean for the others. */
  Situation seenByAll(int builder) {
    return new Situation(scene, layout.seenByAll(builder), holdings, roadHolder);
  }

  private Holdings[] changing(int seat) {
    Holdings[] next = holdings.clone();
    next[seat] = new Holdings(next[seat]);
    return next;
  }

  /** Writes all of a seat's features, were it to hold some hand. */
  void describe(int seat, int[] hand, Description into) {
    Description standing = descriptions[seat];
    if (standing == null) {
      standing = StandingFeatures.of(this, seat);
      descriptions[seat] = standing;
    }
    into.copy(standing);
    HandFeatures.add(this, seat, hand, into);
  }
}
