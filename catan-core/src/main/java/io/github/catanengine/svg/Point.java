package io.github.catanengine.svg;

import org.jspecify.annotations.Nullable;

/** A point in a picture, x to the right and y down. Immutable, and equal by both. */
public final class Point {
  private final double x;
  private final double y;

  private Point(double x, double y) {
    this.x = x;
    this.y = y;
  }

  /** Returns the point with these coordinates. */
  public static Point of(double x, double y) {
    // Adding zero turns -0.0 into 0.0.
    return new Point(x + 0.0, y + 0.0);
  }

  /** Returns the distance from the picture's left edge. */
  public double x() {
    return x;
  }

  /** Returns the distance from the picture's top edge. */
  public double y() {
    return y;
  }

  /** Returns the length of the straight line to another point. */
  public double distanceTo(Point other) {
    return StrictMath.hypot(other.x - x, other.y - y);
  }

  Point plus(double right, double down) {
    return of(x + right, y + down);
  }

  /** Returns the point a share of the way to another, or beyond either end outside 0 to 1. */
  Point toward(Point other, double share) {
    return plus((other.x - x) * share, (other.y - y) * share);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point that
        && Double.compare(x, that.x) == 0
        && Double.compare(y, that.y) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * Double.hashCode(x) + Double.hashCode(y);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
