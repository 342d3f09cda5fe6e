package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.text.ValueStyle;
import java.util.List;
import java.util.Set;
import org.immutables.value.Value;

/** What one dimension of a {@linkplain Rules#feature feature} runs over. */
@Value.Immutable
@ValueStyle
public abstract class Axis {
  /** The players, clockwise from the viewer. */
  public static final Axis PLAYER = ofGame("player");

  /** The players, clockwise from the viewer, and then the neutrals. */
  public static final Axis OWNER = ofGame("owner");

  /** The game's kinds of resource card. */
  public static final Axis RESOURCE = ofGame("resource");

  /** The board's corners. */
  public static final Axis CORNER = ofGame("corner");

  /** The board's sides. */
  public static final Axis SIDE = ofGame("side");

  /** The board's hexes. */
  public static final Axis HEX = ofGame("hex");

  /** The board's corners, then its sides, then its hexes. */
  public static final Axis PLACE = ofGame("place");

  Axis() {}

  private static Axis ofGame(String name) {
    return ImmutableAxis.of(name, List.of());
  }

  /**
   * Returns an axis over values of your own, which {@code toString} labels. They must be the same,
   * in the same order, whatever the seed.
   *
   * @throws IllegalArgumentException if two are equal
   */
  public static Axis of(List<?> values) {
    checkArgument(
        Set.copyOf(values).size() == values.size(), "an axis repeats a value: %s", values);
    return ImmutableAxis.of("value", values);
  }

  /** Returns what it runs over: {@code player}, {@code hex} and so on, or {@code value}. */
  public abstract String name();

  /** Returns the values that were given to {@link #of}. The constants take theirs from the game. */
  public abstract List<Object> values();
}
