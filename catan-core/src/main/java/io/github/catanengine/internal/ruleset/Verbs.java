package io.github.catanengine.internal.ruleset;

/** The listable verbs of the base game as numbers, in the order in which they are listed. */
public final class Verbs {
  public static final int ROLL = 0;
  public static final int END = 1;
  public static final int ROAD = 2;
  public static final int SETTLE = 3;
  public static final int CITY = 4;
  public static final int BUY = 5;
  public static final int BANK = 6;
  public static final int KNIGHT = 7;
  public static final int ROAD_BUILDING = 8;
  public static final int YEAR_OF_PLENTY = 9;
  public static final int MONOPOLY = 10;
  public static final int DISCARD = 11;
  public static final int ROBBER = 12;
  public static final int ACCEPT = 13;
  public static final int DECLINE = 14;
  public static final int WITHDRAW = 15;

  static final int COUNT = 16;

  private Verbs() {}
}
