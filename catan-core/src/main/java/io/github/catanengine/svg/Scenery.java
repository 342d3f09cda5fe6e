package io.github.catanengine.svg;

import static java.util.stream.Collectors.joining;

import io.github.catanengine.Artwork;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.Mark;
import java.util.List;
import java.util.Optional;

/** Draws the ground: coast, terrain, harbors and number tokens. */
final class Scenery {
  private final Markup svg;
  private final Board board;
  private final BoardGeometry geometry;
  private final Artwork art;

  Scenery(Markup svg, Board board, BoardGeometry geometry, Artwork art) {
    this.art = art;
    this.svg = svg;
    this.board = board;
    this.geometry = geometry;
  }

  /** A hex that a variant paints over gets its terrain's name, as symbols would peep out. */
  void island(List<Mark> marks) {
    List<Hex> land = board.hexes().stream().filter(this::isLand).toList();
    String coast = land.stream().map(hex -> hexagon(hex, 1)).collect(joining());
    svg.path(coast).set("fill", "none").stroke(Palette.SHALLOWS, 56).set("opacity", 0.55).end();
    board.hexes().stream().filter(hex -> !isLand(hex)).forEach(this::water);
    svg.path(coast).fill(Palette.SAND).stroke(Palette.SAND, 15).end();
    List<Place> painted = marks.stream().filter(Scenery::paints).map(Mark::place).toList();
    land.forEach(hex -> land(hex, painted.contains(hex)));
    board.harbors().forEach(this::harbor);
  }

  private static boolean paints(Mark mark) {
    return mark.shape() == Mark.Shape.POLYGON && mark.fill().isPresent();
  }

  private boolean isLand(Hex hex) {
    return board.terrain(hex).isLand();
  }

  private String hexagon(Hex hex, double scale) {
    Point center = geometry.center(hex);
    return Markup.through(
            geometry.outline(hex).stream().map(point -> center.toward(point, scale)).toList())
        + "z";
  }

  private Optional<Look> look(Hex hex) {
    return Optional.ofNullable(art.terrains().get(board.terrain(hex)));
  }

  private void tile(Hex hex) {
    int usual = Palette.of(board.terrain(hex));
    int color = look(hex).map(look -> look.color().orElse(usual)).orElse(usual);
    svg.tag("g").set("data-hex", hex.toString()).open();
    svg.title(hex + " " + board.terrain(hex));
    svg.path(hexagon(hex, 0.86)).fill(color).stroke(color, 9).end();
  }

  private void water(Hex hex) {
    tile(hex);
    Point center = geometry.center(hex);
    look(hex)
        .ifPresentOrElse(
            look -> Brush.paint(svg, look, Palette.PAPER, center, 1), () -> waves(center));
    svg.close();
  }

  private void waves(Point center) {
    String wave = "q5-6 10 0t10 0t10 0";
    svg.path("M" + Markup.pair(center.plus(-18, -5)) + wave + "m-24 11" + wave)
        .set("fill", "none")
        .stroke(0x86BBD6, 2)
        .end();
  }

  private void land(Hex hex, boolean painted) {
    tile(hex);
    Terrain terrain = board.terrain(hex);
    Point center = geometry.center(hex);
    if ((Symbols.has(terrain) || look(hex).isPresent()) && !painted) {
      symbol(hex, center.plus(0, -34), 0.95);
      symbol(hex, center.plus(-29, 18), 0.8);
      symbol(hex, center.plus(29, 18), 0.8);
    } else {
      svg.text(center.x(), center.y() - 28, 11)
          .fill(Palette.INK)
          .say(Labels.shortened(terrain.name(), 11));
    }
    svg.close();
  }

  private void symbol(Hex hex, Point at, double scale) {
    look(hex)
        .ifPresentOrElse(
            look -> Brush.paint(svg, look, Palette.PAPER, at, scale),
            () -> Symbols.draw(svg, board.terrain(hex), at, scale));
  }

  private void harbor(Side side, Harbor harbor) {
    Hex shore = board.hexesAt(side).stream().filter(this::isLand).findFirst().orElseThrow();
    Point berth = geometry.center(shore).toward(geometry.center(side), 1.68);
    List<Point> ends = geometry.ends(side);
    String piers = Markup.through(List.of(ends.get(0), berth, ends.get(1)));
    svg.path(piers).set("fill", "none").stroke(Palette.TIMBER, 6).end();
    svg.group(berth).set("data-harbor", side.toString()).open();
    svg.title(Labels.harbor(harbor) + " harbor");
    Optional<Terrain> source =
        harbor
            .resource()
            .flatMap(
                resource ->
                    Terrain.BASE.stream()
                        .filter(terrain -> terrain.resource().equals(Optional.of(resource)))
                        .findFirst());
    svg.circle(0, 0, 19).fill(Palette.PAPER).stroke(Palette.TIMBER, 2).end();
    boolean any = harbor.resource().isEmpty();
    svg.text(0, any ? 0 : 10, any ? 14 : 10).fill(Palette.INK).say(harbor.rate() + ":1");
    Optional<Look> look = harbor.resource().map(art.resources()::get);
    if (look.isPresent()) {
      Brush.paint(svg, look.get(), Palette.PAPER, Point.of(0, -5), 0.78);
    } else if (source.isPresent()) {
      Symbols.draw(svg, source.get(), Point.of(0, -5), 0.78);
    } else if (!any) {
      svg.text(0, -4, 8).fill(Palette.INK).say(Labels.shortened(harbor.toString(), 6));
    }
    svg.close();
  }

  void tokens() {
    for (Hex hex : board.hexes()) {
      board.token(hex).ifPresent(number -> token(hex, number));
    }
  }

  /** Draws a number, with one pip for each of the 36 rolls that gives it. */
  private void token(Hex hex, int number) {
    int pips = 6 - Math.abs(7 - number);
    int color = pips == 5 ? Palette.LIKELY : Palette.INK;
    svg.group(geometry.center(hex)).set("data-token", number).fill(color).open();
    svg.circle(0, 1.5, 18.5).fill(Palette.INK).set("opacity", 0.25).end();
    svg.circle(0, 0, 18).fill(Palette.PAPER).end();
    svg.text(0, -3, 14 + pips).say(number);
    for (int pip = 0; pip < pips; pip++) {
      svg.circle((pip - (pips - 1) / 2.0) * 4.4, 9.5, 1.6).end();
    }
    svg.close();
  }

  void hexNames() {
    for (Hex hex : board.hexes()) {
      Point at = geometry.center(hex).plus(0, 33);
      svg.rect(at.x() - 13, at.y() - 7, 26, 14)
          .set("rx", 7)
          .fill(Palette.PAPER)
          .set("opacity", 0.75)
          .end();
      svg.text(at.x(), at.y(), 10).fill(Palette.INK).say(hex);
    }
  }
}
