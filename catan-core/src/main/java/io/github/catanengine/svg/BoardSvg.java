package io.github.catanengine.svg;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import io.github.catanengine.Artwork;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Mark;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A style in which to draw views as SVG. Immutable.
 *
 * <p>A picture shows only what is public. It has no script, style sheet, id or link, so it serves
 * as a file or inside a page, any number of times. Names and marks stay text whatever they hold,
 * and equal views give the same picture in every locale. Later releases may draw differently.
 */
public final class BoardSvg {
  private static final BoardSvg STANDARD = new BoardSvg(true, false, ImmutableMap.of());
  private static final double SIDE_LENGTH = 60;

  private final boolean legend;
  private final boolean hexNames;
  private final ImmutableMap<String, Integer> chosenColors;

  private BoardSvg(boolean legend, boolean hexNames, ImmutableMap<String, Integer> chosenColors) {
    this.legend = legend;
    this.hexNames = hexNames;
    this.chosenColors = chosenColors;
  }

  /** Returns a picture of a view in the standard style. */
  public static String of(PlayerView view) {
    return STANDARD.draw(view);
  }

  /** Returns the style with a legend of players and scores, and without the names of hexes. */
  public static BoardSvg standard() {
    return STANDARD;
  }

  /** Returns this style with or without the players' plates. The table's gauges stay. */
  public BoardSvg withLegend(boolean shown) {
    return new BoardSvg(shown, hexNames, chosenColors);
  }

  /** Returns this style with or without each hex's name, such as c3. */
  public BoardSvg withHexNames(boolean shown) {
    return new BoardSvg(legend, shown, chosenColors);
  }

  /**
   * Returns this style with a color for any player of that name, in any letter case.
   *
   * @throws IllegalArgumentException unless the color is {@code 0xRRGGBB}
   */
  public BoardSvg withColor(String playerName, int color) {
    checkArgument(color >= 0 && color <= 0xFFFFFF, "a color is 0xRRGGBB");
    return new BoardSvg(
        legend,
        hexNames,
        ImmutableMap.<String, Integer>builder()
            .putAll(chosenColors)
            .put(Words.fold(playerName), color)
            .buildKeepingLast());
  }

  /**
   * Returns a player's color as {@code 0xRRGGBB}. Unless one was chosen, a player with the name of
   * a common color gets that, and every other player a color that nobody else has.
   *
   * @throws IllegalArgumentException if the player is not in the game
   */
  public int color(PlayerView view, Player player) {
    checkArgument(Labels.owners(view).contains(player), "%s is not in the game", player);
    return requireNonNull(Palette.of(Labels.owners(view), chosenColors).get(player));
  }

  /** Returns where this style draws a board's places, in the coordinates of the SVG's view box. */
  public BoardGeometry geometry(Board board) {
    return BoardGeometry.of(board, SIDE_LENGTH);
  }

  /** Returns a picture of a view: one {@code svg} element, to be saved as UTF-8. */
  public String draw(PlayerView view) {
    Board board = view.board();
    BoardGeometry geometry = geometry(board);
    Map<Player, Integer> colors = Palette.of(Labels.owners(view), chosenColors);
    Artwork art = view.artwork();
    Legend below = new Legend(view, art, geometry, legend);
    Markup svg = new Markup(view);
    svg.sheet(
        geometry.width(), geometry.height() + below.height(), Labels.status(view), Palette.SEA);
    Scenery scenery = new Scenery(svg, board, geometry, art);
    Figures figures = new Figures(svg, board, geometry, art);
    List<Mark> marks = view.marks();

    scenery.island(marks);
    marks.forEach(figures::mark);
    scenery.tokens();
    if (hexNames) {
      scenery.hexNames();
    }
    if (view.isRobberOnBoard()) {
      figures.robber(view.robber(), board.token(view.robber()).isPresent());
    }
    drawStanding(figures, view, art, colors, place -> place instanceof Side);
    drawStanding(figures, view, art, colors, place -> !(place instanceof Side));
    below.draw(svg, colors);
    svg.close();
    return svg.toString();
  }

  /** Draws the pieces on some places, between the figures that go below and above them. */
  private static void drawStanding(
      Figures figures,
      PlayerView view,
      Artwork art,
      Map<Player, Integer> colors,
      Predicate<Place> where) {
    List<Figure> there = art.figures().stream().filter(it -> where.test(it.place())).toList();
    Consumer<Figure> draw =
        figure -> figures.figure(figure, figure.owner().map(colors::get).orElse(Palette.PAPER));
    there.stream().filter(figure -> figure.look().isBeneath()).forEach(draw);
    view.pieces().stream()
        .filter(piece -> where.test(piece.place()))
        .forEach(piece -> figures.piece(piece, requireNonNull(colors.get(piece.owner()))));
    there.stream().filter(figure -> !figure.look().isBeneath()).forEach(draw);
  }
}
