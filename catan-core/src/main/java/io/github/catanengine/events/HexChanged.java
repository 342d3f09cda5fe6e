package io.github.catanengine.events;

import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Optional;
import org.immutables.value.Value;

/** A hex got another terrain or number token. */
@Value.Immutable
@ValueStyle
public abstract class HexChanged implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("hex-changed", "{hex} is now {terrain} {token:number}");
  private static final Wording NO_TOKEN =
      Wording.of("hex-changed.no-token", "{hex} is now {terrain}");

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
  public final Sentence sentence() {
    return token()
        .map(number -> WORDING.with(hex(), terrain(), number))
        .orElseGet(() -> NO_TOKEN.with(hex(), terrain()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
