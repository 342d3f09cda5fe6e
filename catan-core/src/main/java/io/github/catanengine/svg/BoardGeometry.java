package io.github.catanengine.svg;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * Where a board's hexes, corners and sides lie in a picture, and which lies under a pointer.
 * Immutable.
 *
 * <p>The picture's top left is the origin. A margin as wide as a hex's side surrounds the board,
 * which leaves room for harbors. All spellings of a place give exactly the same point, and places
 * off the board lie where the grid would go on.
 */
public final class BoardGeometry {
  private final Board board;
  private final double sideLength;
  private final double columnWidth;
  private final double lineHeight;
  private final IntSummaryStatistics columns = new IntSummaryStatistics();
  private final IntSummaryStatistics lines = new IntSummaryStatistics();

  private BoardGeometry(Board board, double sideLength) {
    this.board = board;
    this.sideLength = sideLength;
    this.columnWidth = sideLength * Math.sqrt(3) / 4;
    this.lineHeight = sideLength / 4;
    for (Corner corner : board.corners()) {
      Lattice at = Lattice.of(corner);
      columns.accept(at.column());
      lines.accept(at.line());
    }
  }

  /**
   * Returns the geometry of a board whose hexes have sides of some length, such as 60 pixels.
   *
   * @throws IllegalArgumentException unless the length is finite and positive
   */
  public static BoardGeometry of(Board board, double sideLength) {
    checkArgument(
        Double.isFinite(sideLength) && sideLength > 0,
        "a side's length is finite and positive, not %s",
        sideLength);
    return new BoardGeometry(board, sideLength);
  }

  /** Returns the length of a hex's side, which is also the unit of a variant's marks. */
  public double sideLength() {
    return sideLength;
  }

  /** Returns the picture's width, margins included. */
  public double width() {
    return (columns.getMax() - columns.getMin()) * columnWidth + 2 * sideLength;
  }

  /** Returns the picture's height, margins included. */
  public double height() {
    return (lines.getMax() - lines.getMin()) * lineHeight + 2 * sideLength;
  }

  /** Returns the middle of a hex or a side, or a corner's own point. */
  public Point center(Place place) {
    Lattice at = Lattice.of(place);
    return Point.of(
        (at.column() - columns.getMin()) * columnWidth + sideLength,
        (at.line() - lines.getMin()) * lineHeight + sideLength);
  }

  /** Returns the points of a hex's six corners, clockwise from the top. */
  public List<Point> outline(Hex hex) {
    return centers(hex.corners());
  }

  /** Returns the points of a side's two ends, in the order of {@link Side#corners}. */
  public List<Point> ends(Side side) {
    return centers(side.corners());
  }

  private List<Point> centers(List<Corner> corners) {
    return corners.stream().map(this::center).collect(toImmutableList());
  }

  /** Returns the board's hex that covers a point, if one does. */
  public Optional<Hex> hexAt(Point point) {
    return nearest(board.hexes(), point, sideLength).filter(hex -> covers(hex, point));
  }

  private boolean covers(Hex hex, Point point) {
    double across = Math.abs(point.x() - center(hex).x()) / columnWidth;
    double down = Math.abs(point.y() - center(hex).y()) / lineHeight;
    double rounding = 1e-9;
    return across <= 2 + rounding && across + down <= 4 + rounding;
  }

  /** Returns the board's corner that is nearest to a point, if it is within half a side. */
  public Optional<Corner> cornerAt(Point point) {
    return nearest(board.corners(), point, sideLength / 2);
  }

  /** Returns the board's side whose middle is nearest to a point, if it is within half a side. */
  public Optional<Side> sideAt(Point point) {
    return nearest(board.sides(), point, sideLength / 2);
  }

  private <P extends Place> Optional<P> nearest(List<P> places, Point point, double reach) {
    return places.stream()
        .filter(place -> center(place).distanceTo(point) <= reach)
        .min(Comparator.comparingDouble(place -> center(place).distanceTo(point)));
  }
}
