package io.github.catanengine.model;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is on turn and what they may do. Immutable, and equal by both. */
public final class Turn implements Worded {
  private static final Wording REGULAR = Wording.of("turn", "{player}'s turn");
  private static final Wording EXTRA = Wording.of("turn.extra", "{player}'s extra turn");
  private static final Wording LIMITED =
      Wording.of("turn.limited", "{turn:sentence} without {rights:words}");

  /** Something that a turn allows unless it is withheld. Later releases may add constants. */
  public enum Right {
    /** To build and to buy development cards. */
    BUILD,
    /** To trade with the bank and harbors. */
    BANK_TRADE,
    /** To trade with other players. */
    PLAYER_TRADE,
    /** To play a development card. */
    PLAY_CARD,
    /** To win. */
    WIN;

    @SuppressWarnings("EnumOrdinal") // The bits are never saved.
    private final int bit = 1 << ordinal();
  }

  private final Player player;
  private final boolean extra;
  private final int withheld;

  private Turn(Player player, boolean extra, int withheld) {
    this.player = requireNonNull(player);
    this.extra = extra;
    this.withheld = withheld;
  }

  /** Returns an ordinary turn, which has a roll and counts in the turn number. */
  public static Turn regular(Player player) {
    return new Turn(player, false, 0);
  }

  /**
   * Returns a turn slipped in between regular ones. It has no roll, does not count in the turn
   * number, and does not change whose regular turn comes next.
   */
  public static Turn extra(Player player) {
    return new Turn(player, true, 0);
  }

  /** Returns this turn with some rights withheld. */
  public Turn without(Right... rights) {
    int bits = withheld;
    for (Right right : rights) {
      bits |= right.bit;
    }
    return new Turn(player, extra, bits);
  }

  /** Returns the player on turn. */
  public Player player() {
    return player;
  }

  /** Returns whether it was made by {@link #extra}. */
  public boolean isExtra() {
    return extra;
  }

  /** Returns whether the turn has a right. */
  public boolean allows(Right right) {
    return withheld == 0 || (withheld & right.bit) == 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Turn that
        && player.equals(that.player)
        && extra == that.extra
        && withheld == that.withheld;
  }

  @Override
  public int hashCode() {
    return (31 * player.hashCode() + withheld) * 2 + (extra ? 1 : 0);
  }

  @Override
  public Sentence sentence() {
    List<Right> lacks = Arrays.stream(Right.values()).filter(right -> !allows(right)).toList();
    Sentence turn = (extra ? EXTRA : REGULAR).with(player);
    return lacks.isEmpty() ? turn : LIMITED.with(turn, lacks);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
