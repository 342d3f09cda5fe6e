package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A settlement was placed. */
public final class SettlementBuilt implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("settlement-built", "{player} builds a settlement on {corner}");

  private final Player player;
  private final Corner corner;

  private SettlementBuilt(Player player, Corner corner) {
    this.player = requireNonNull(player);
    this.corner = requireNonNull(corner);
  }

  /** Returns the event. */
  public static SettlementBuilt of(Player player, Corner corner) {
    return new SettlementBuilt(player, corner);
  }

  /** Returns its owner. */
  public Player player() {
    return player;
  }

  /** Returns where. */
  public Corner corner() {
    return corner;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SettlementBuilt that
        && player.equals(that.player)
        && corner.equals(that.corner);
  }

  @Override
  public int hashCode() {
    return Objects.hash("SettlementBuilt", player, corner);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, corner);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
