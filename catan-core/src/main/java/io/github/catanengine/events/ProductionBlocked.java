package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The robber stands on a hex whose number was rolled. */
public final class ProductionBlocked implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("production-blocked", "the robber blocks {hex}");

  private final Hex hex;

  private ProductionBlocked(Hex hex) {
    this.hex = requireNonNull(hex);
  }

  /** Returns the event. */
  public static ProductionBlocked of(Hex hex) {
    return new ProductionBlocked(hex);
  }

  /** Returns the hex. */
  public Hex hex() {
    return hex;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ProductionBlocked that && hex.equals(that.hex);
  }

  @Override
  public int hashCode() {
    return Objects.hash("ProductionBlocked", hex);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(hex);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
