package io.github.catanengine.internal.position;

import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.model.Player;

/**
 * A rule that a position breaks.
 *
 * @param subject what was described wrongly: a {@code PlacedPiece}, an {@code Award}, a {@link
 *     NewCards}, the {@code Player} whose cards or turn it is, the robber's {@code Hex}, or the
 *     code that arranges a variant's part
 */
public record Violation(Object subject, String reason) {
  public Violation {
    reason = Choices.visible(reason);
  }

  /** The development cards that a player is said to have bought in this turn. */
  public record NewCards(Player player) {}
}
