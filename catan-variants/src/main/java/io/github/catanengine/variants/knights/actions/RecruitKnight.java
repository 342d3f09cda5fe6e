package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Buys a basic knight, or places the one that a Deserter brought. */
@Value.Immutable
@ValueStyle
public abstract class RecruitKnight implements Action {
  RecruitKnight() {}

  /** Returns the action. */
  public static RecruitKnight of(Player player, Corner corner) {
    return ImmutableRecruitKnight.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight goes. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " recruit " + corner();
  }
}
