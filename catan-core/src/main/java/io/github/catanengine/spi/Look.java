package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import io.github.catanengine.internal.text.ValueStyle;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/**
 * How something looks: a small drawing for pictures, and a glyph for text maps.
 *
 * <p>Paths are SVG path data around the origin, x to the east and y to the south. A hex's side is
 * 60 units long and a settlement 22 wide. Colors are {@code 0xRRGGBB}. A method that is given a
 * malformed path, size or color throws IllegalArgumentException.
 */
@Value.Immutable
@ValueStyle
public abstract class Look {
  private static final Pattern GLYPH = Pattern.compile("[ -~]{0,9}");
  private static final Pattern PATH = Pattern.compile("[Mm][-+.,\\d eEMmZzLlHhVvCcSsQqTtAa]+");
  private static final double OUTLINE = 1.5;

  Look() {}

  /**
   * Returns a look with nothing drawn yet.
   *
   * @param glyph up to nine characters of printable ASCII, in which {@code @} stands for the
   *     owner's letter. A corner or a side has room for five. If it is empty, a text map draws a
   *     terrain or a piece as it would without a look, and no figure
   */
  public static Look of(String glyph) {
    return ImmutableLook.of(glyph, List.of(), OptionalInt.empty(), false);
  }

  /** Returns what a text map shows. */
  public abstract String glyph();

  /** Returns the drawing, the lowest part first. */
  public abstract List<Part> parts();

  /** Returns the color that goes with it: a terrain's ground, a card's tint, a gauge's steps. */
  public abstract OptionalInt color();

  /** Returns whether a figure with this look is drawn below the piece on its place. */
  public abstract boolean isBeneath();

  /** Returns this look with a color that goes with it. */
  public abstract Look withColor(int color);

  /** Returns this look going below the piece on its place, as a wall goes below a city. */
  public final Look beneath() {
    return ImmutableLook.copyOf(this).withIsBeneath(true);
  }

  /** Returns this look with an outlined shape in its owner's color. */
  public final Look shape(String path) {
    return plus(ImmutablePart.of(Part.Kind.SHAPE, path, 0, 0, OUTLINE, OptionalInt.empty()));
  }

  /** Returns this look with an outlined shape in a color. */
  public final Look shape(String path, int color) {
    return plus(ImmutablePart.of(Part.Kind.SHAPE, path, 0, 0, OUTLINE, OptionalInt.of(color)));
  }

  /** Returns this look with a shape in a color, and without an outline. */
  public final Look patch(String path, int color) {
    return plus(ImmutablePart.of(Part.Kind.SHAPE, path, 0, 0, 0, OptionalInt.of(color)));
  }

  /** Returns this look with a line of some width. */
  public final Look line(String path, double width, int color) {
    return plus(ImmutablePart.of(Part.Kind.LINE, path, 0, 0, width, OptionalInt.of(color)));
  }

  /** Returns this look with text around a point, in a color that shows on its owner's. */
  public final Look text(double x, double y, double height, String text) {
    return plus(ImmutablePart.of(Part.Kind.TEXT, text, x, y, height, OptionalInt.empty()));
  }

  /** Returns this look with text around a point, in a color. */
  public final Look text(double x, double y, double height, String text, int color) {
    return plus(ImmutablePart.of(Part.Kind.TEXT, text, x, y, height, OptionalInt.of(color)));
  }

  /** Returns the path of a circle. */
  public static String circle(int x, int y, int radius) {
    String half = "a" + radius + " " + radius + " 0 1 0 ";
    return "M" + (x - radius) + " " + y + half + 2 * radius + " 0" + half + -2 * radius + " 0z";
  }

  private Look plus(Part part) {
    return ImmutableLook.copyOf(this).withParts(Iterables.concat(parts(), List.of(part)));
  }

  @Value.Check
  void check() {
    checkArgument(
        GLYPH.matcher(glyph()).matches(), "a glyph is up to nine characters of printable ASCII");
    checkColor(color());
  }

  private static void checkColor(OptionalInt color) {
    checkArgument(color.orElse(0) >>> 24 == 0, "a color is 0xRRGGBB");
  }

  /** One stroke of a drawing. */
  @Value.Immutable
  @ValueStyle
  public abstract static class Part {
    /** The kinds of part. Later releases may add constants. */
    public enum Kind {
      /** A filled path. The size is the width of its dark outline. */
      SHAPE,
      /** A path that is not filled. The size is its width. */
      LINE,
      /** Text centered on a point. The size is its height. */
      TEXT
    }

    Part() {}

    /** Returns its kind. */
    public abstract Kind kind();

    /** Returns the path or the text. */
    public abstract String content();

    /** Returns how far east the middle of a text is, and 0 for a path. */
    public abstract double x();

    /** Returns how far south the middle of a text is, and 0 for a path. */
    public abstract double y();

    /** Returns the size, as its kind explains it. */
    public abstract double size();

    /** Returns its color. A shape without one has its owner's, and a text one that shows on it. */
    public abstract OptionalInt color();

    @Value.Check
    void check() {
      checkArgument(
          kind() == Kind.TEXT || PATH.matcher(content()).matches(),
          "'%s' is not SVG path data",
          content());
      checkArgument(
          Double.isFinite(x() + y() + size()) && size() >= 0,
          "a point is finite, and a size is finite and not negative");
      checkColor(color());
    }
  }
}
