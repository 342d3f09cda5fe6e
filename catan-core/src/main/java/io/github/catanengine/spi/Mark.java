package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A shape that a variant draws on the board, above the terrain and below tokens and pieces.
 * Immutable, and equal by value.
 *
 * <p>Coordinates are measured from the middle of the mark's place, x to the east and y to the
 * south. The unit is the length of a hex's side. Colors are {@code 0xRRGGBB}.
 */
public final class Mark {
  /** The kinds of shape. Later releases may add constants. */
  public enum Shape {
    /** A circle around the one point, with the size as its radius. */
    CIRCLE,
    /** An open line through the points. */
    LINE,
    /** A closed outline through the points. */
    POLYGON,
    /** Text centered on the one point, with the size as its height. */
    TEXT
  }

  private record Figure(Shape shape, List<Double> coordinates, double size, String text) {
    Figure {
      checkArgument(
          coordinates.size() % 2 == 0 && coordinates.stream().allMatch(Double::isFinite),
          "coordinates are finite numbers in pairs");
      checkArgument(Double.isFinite(size) && size >= 0, "a size is finite and not negative");
    }
  }

  private record Paint(OptionalInt fill, OptionalInt stroke, double width) {}

  private static final Paint UNPAINTED = new Paint(OptionalInt.empty(), OptionalInt.empty(), 0);

  private final Place place;
  private final Figure figure;
  private final Paint paint;

  private Mark(Place place, Figure figure, Paint paint) {
    this.place = requireNonNull(place);
    this.figure = figure;
    this.paint = paint;
  }

  private static Mark of(Place place, Shape shape, double size, String text, double... xy) {
    List<Double> coordinates = Arrays.stream(xy).boxed().toList();
    return new Mark(place, new Figure(shape, coordinates, size, requireNonNull(text)), UNPAINTED);
  }

  /** Returns a circle, invisible until it is {@linkplain #filled filled} or stroked. */
  public static Mark circle(Place place, double x, double y, double radius) {
    return of(place, Shape.CIRCLE, radius, "", x, y);
  }

  /** Returns an open line through points given as x, y, x, y and so on. */
  public static Mark line(Place place, double... xy) {
    return of(place, Shape.LINE, 0, "", xy);
  }

  /** Returns a closed outline through points given as x, y, x, y and so on. */
  public static Mark polygon(Place place, double... xy) {
    return of(place, Shape.POLYGON, 0, "", xy);
  }

  /** Returns plain text, dark unless it is filled. */
  public static Mark text(Place place, double x, double y, double height, String text) {
    return of(place, Shape.TEXT, height, text, x, y);
  }

  /** Returns this mark filled with a color. */
  public Mark filled(int color) {
    return new Mark(place, figure, new Paint(color(color), paint.stroke(), paint.width()));
  }

  /** Returns this mark outlined in a color. */
  public Mark stroked(int color, double width) {
    checkArgument(Double.isFinite(width) && width > 0, "a stroke's width is finite and positive");
    return new Mark(place, figure, new Paint(paint.fill(), color(color), width));
  }

  private static OptionalInt color(int color) {
    checkArgument(color >= 0 && color <= 0xFFFFFF, "a color is 0xRRGGBB");
    return OptionalInt.of(color);
  }

  /** Returns the place that the coordinates start from. */
  public Place place() {
    return place;
  }

  /** Returns the kind of shape. */
  public Shape shape() {
    return figure.shape();
  }

  /** Returns the points as x, y, x, y and so on. */
  public List<Double> coordinates() {
    return figure.coordinates();
  }

  /** Returns a circle's radius or a text's height, and 0 for other shapes. */
  public double size() {
    return figure.size();
  }

  /** Returns the text, which is empty for other shapes. */
  public String text() {
    return figure.text();
  }

  /** Returns the color inside, if any. */
  public OptionalInt fill() {
    return paint.fill();
  }

  /** Returns the color of the outline, if any. */
  public OptionalInt stroke() {
    return paint.stroke();
  }

  /** Returns the width of the outline. */
  public double strokeWidth() {
    return paint.width();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mark that
        && place.equals(that.place)
        && figure.equals(that.figure)
        && paint.equals(that.paint);
  }

  @Override
  public int hashCode() {
    return Objects.hash(place, figure, paint);
  }

  @Override
  public String toString() {
    return Words.of(shape()) + " on " + place + (text().isEmpty() ? "" : ": " + text());
  }
}
