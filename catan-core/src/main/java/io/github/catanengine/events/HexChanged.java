package io.github.catanengine.events;

import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.internal.text.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** A hex got another terrain or number token. */
@Value.Immutable
@ValueStyle
public abstract class HexChanged implements Event {
  HexChanged() {}

  /** Returns the event. */
  public static HexChanged of(Hex hex, Terrain terrain, Optional<Integer> token) {
    return ImmutableHexChanged.of(hex, terrain, token);
  }

  /** Returns the hex. */
  public abstract Hex hex();

  /** Returns its terrain now. */
  public abstract Terrain terrain();

  /** Returns its number now, if it has one. */
  public abstract Optional<Integer> token();

  @Override
  public final String toString() {
    return hex() + " is now " + terrain() + token().map(number -> " " + number).orElse("");
  }
}
