package io.github.catanengine.svg;

import io.github.catanengine.Artwork;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Draws what lies on the board: variants' marks and figures, the players' pieces and the robber.
 */
final class Figures {
  static final String SETTLEMENT = "M0-13l11 10v13h-22v-13z";
  private static final String CITY = "M-16 12v-21l8-9l8 9v6h4v-4h4v4h4v-4h4v19z";
  private static final String CITY_WINDOWS = "M-10-6h4v6h-4zM5 3h6v4h-6z";
  private static final String ADDED_BUILDING = "M0-15l14 10l-5 17h-18l-5-17z";
  private static final String ADDED_BLOCKER = "M-11-12h22v12q0 10-11 14q-11-4-11-14z";
  private static final String ADDED_ROUTE = "M-15-7h30l-6 14h-18z";
  private static final String ADDED_MARKER = "M0-12l12 12l-12 12l-12-12z";
  private static final String SACK =
      "M-4-10l-5-10q5 3 9-1q4 4 9 1l-5 10q13 9 11 21q-1 7-15 7t-15-7q-2-12 11-21z";

  private final Markup svg;
  private final BoardGeometry geometry;
  private final Board board;
  private final Artwork art;

  Figures(Markup svg, Board board, BoardGeometry geometry, Artwork art) {
    this.board = board;
    this.art = art;
    this.svg = svg;
    this.geometry = geometry;
  }

  void mark(Mark mark) {
    double unit = geometry.sideLength();
    Point origin = geometry.center(mark.place());
    List<Double> xy = mark.coordinates();
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < xy.size(); i += 2) {
      points.add(origin.plus(xy.get(i) * unit, xy.get(i + 1) * unit));
    }
    if (points.isEmpty()) {
      return;
    }
    Point first = points.get(0);
    Markup.Tag tag =
        switch (mark.shape()) {
          case CIRCLE -> svg.circle(first.x(), first.y(), mark.size() * unit);
          case LINE -> svg.path(Markup.through(points));
          case POLYGON -> svg.path(Markup.through(points) + "z");
          case TEXT -> svg.text(first.x(), first.y(), mark.size() * unit);
        };
    mark.stroke().ifPresent(color -> tag.stroke(color, mark.strokeWidth() * unit));
    if (mark.shape() == Mark.Shape.TEXT) {
      tag.fill(mark.fill().orElse(Palette.INK)).set("paint-order", "stroke").say(mark.text());
    } else {
      tag.set("fill", mark.fill().isPresent() ? Palette.css(mark.fill().getAsInt()) : "none").end();
    }
  }

  void figure(Figure figure, int color) {
    svg.group(stand(figure.place()))
        .set("data-figure", figure.name())
        .set("data-place", figure.place().toString())
        .open();
    svg.title(figure);
    Brush.paint(svg, figure.look(), color);
    svg.close();
  }

  /** On a hex, things stand beside its token. On water that has a look they avoid its harbors. */
  private Point stand(Place place) {
    Point center = geometry.center(place);
    if (!(place instanceof Hex hex)) {
      return center;
    }
    if (!board.contains(hex)
        || board.terrain(hex).isLand()
        || !art.terrains().containsKey(board.terrain(hex))) {
      return center.plus(32, -8);
    }
    Point clear = center;
    for (Side side : hex.sides()) {
      if (board.harbors().containsKey(side)) {
        Point away = center.toward(geometry.center(side), -0.42);
        clear = clear.plus(away.x() - center.x(), away.y() - center.y());
      }
    }
    return clear;
  }

  void piece(PlacedPiece placed, int color) {
    Piece piece = placed.piece();
    svg.group(stand(placed.place()))
        .set("data-piece", piece.name())
        .set("data-place", placed.place().toString())
        .open();
    svg.title(placed);
    Look look = art.pieces().get(piece);
    if (look == null) {
      plainPiece(placed, color);
    } else {
      // A thin line shows which side an upright piece lies on, and how its route runs.
      if (piece.isRoute()) {
        along((Side) placed.place(), 0.9, color, 6, 3.5);
      }
      Brush.paint(svg, look, color);
    }
    svg.close();
  }

  private void plainPiece(PlacedPiece placed, int color) {
    Piece piece = placed.piece();
    if (piece.equals(Piece.ROAD)) {
      along((Side) placed.place(), 0.66, color, 11, 7.5);
    } else {
      svg.path(outline(piece)).fill(color).stroke(Palette.INK, 2).end();
    }
    if (piece.equals(Piece.CITY)) {
      svg.path(CITY_WINDOWS).fill(Palette.on(color)).set("opacity", 0.7).end();
    } else if (!Piece.BASE.contains(piece)) {
      String initial = piece.name().substring(0, 1).toUpperCase(Locale.ROOT);
      svg.text(0, 0, 11).fill(Palette.on(color)).say(initial);
    }
  }

  private void along(Side side, double share, int color, double outerWidth, double width) {
    Point center = geometry.center(side);
    String road =
        Markup.through(
            geometry.ends(side).stream()
                .map(end -> center.toward(end, share).plus(-center.x(), -center.y()))
                .toList());
    svg.path(road).stroke(Palette.INK, outerWidth).end();
    svg.path(road).stroke(color, width).end();
  }

  private static String outline(Piece piece) {
    if (piece.isBuilding()) {
      return piece.equals(Piece.SETTLEMENT)
          ? SETTLEMENT
          : piece.equals(Piece.CITY) ? CITY : ADDED_BUILDING;
    }
    return piece.isRoute() ? ADDED_ROUTE : piece.cutsRoutes() ? ADDED_BLOCKER : ADDED_MARKER;
  }

  /** Draws the robber as a sack of loot, beside any token so that the number can still be read. */
  void robber(Hex hex, boolean besideToken) {
    svg.group(geometry.center(hex).plus(besideToken ? -28 : 0, besideToken ? -3 : 0))
        .set("data-robber", hex.toString())
        .open();
    svg.title("the robber on " + hex);
    svg.path(SACK).fill(0x3D2F3A).stroke(Palette.PAPER, 1.5).end();
    svg.path("M-5-10h10l5 3m-5-3l6-2").set("fill", "none").stroke(0xE5B45A, 2.5).end();
    svg.path("M-4 0q-5 5-5 11M4 1q3 4 3 8").set("fill", "none").stroke(0x7A6675, 1.5).end();
    svg.close();
  }
}
