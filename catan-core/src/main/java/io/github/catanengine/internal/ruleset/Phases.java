package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.model.Phase;

/** Phases as numbers. Those that variants add follow the base game's. */
public final class Phases {
  public static final int OPENING_ROLL = 0;
  public static final int SETUP_SETTLEMENT = 1;
  public static final int SETUP_ROAD = 2;
  public static final int ROLL = 3;
  public static final int DISCARD = 4;
  public static final int ROBBER = 5;
  public static final int FREE_ROAD = 6;
  public static final int MAIN = 7;
  public static final int GAME_OVER = 8;
  public static final int FIRST_ADDED = 9;

  /** A phase is kept in a byte. */
  public static final int MOST = Byte.MAX_VALUE;

  public static final ImmutableList<Phase> BASE =
      ImmutableList.of(
          Phase.OPENING_ROLL,
          Phase.SETUP_SETTLEMENT,
          Phase.SETUP_ROAD,
          Phase.ROLL,
          Phase.DISCARD,
          Phase.ROBBER,
          Phase.FREE_ROAD,
          Phase.MAIN,
          Phase.GAME_OVER);

  private Phases() {}
}
