package io.github.catanengine.svg;

import com.google.common.collect.Iterables;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.statistics.DiceTotal;
import io.github.catanengine.statistics.Ledger;
import io.github.catanengine.statistics.Statistics;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/**
 * Draws statistics as a column of charts, narrow enough for a phone. Like {@link BoardSvg}, it
 * gives one {@code svg} element that serves as a file or inside a page. Later releases may draw
 * differently.
 */
public final class StatisticsSvg {
  private static final double WIDTH = 480;
  private static final double MARGIN = 16;
  private static final double HEADING = 44;
  private static final double ROW = 20;
  private static final double PLOT = 140;
  private static final double LEFT = 42;
  private static final double RIGHT = WIDTH - MARGIN - 8;
  private static final double BARS = 134;
  private static final double TEXT = 12;
  private static final int RULE = 0xD9D0BA;
  private static final int FAINT = 0x6B6357;
  private static final int BAR = 0x7DB8D6;

  private final Statistics statistics;
  private final BoardSvg style;
  private final List<Hex> hexes;
  private final Markup svg;

  /** How far down the drawing has come. */
  private double y;

  private StatisticsSvg(Statistics statistics, BoardSvg style) {
    this.statistics = statistics;
    this.style = style;
    this.hexes = Tables.hexes(statistics);
    this.svg = new Markup(statistics.view());
  }

  /** Returns the charts, with the players in their standard colors. */
  public static String of(Statistics statistics) {
    return of(statistics, BoardSvg.standard());
  }

  /** Returns the charts, with the players in the colors of a style. */
  public static String of(Statistics statistics, BoardSvg style) {
    return new StatisticsSvg(statistics, style).draw();
  }

  private String draw() {
    int rows = statistics.ledgers().size() + hexes.size() + 4;
    svg.sheet(
        WIDTH,
        4 * HEADING + 2 * PLOT + rows * ROW + MARGIN,
        "Statistics. " + Labels.status(statistics.view()),
        Palette.PAPER);
    chart("cards", "Cards and the robber", "", this::cards);
    chart("points", "Points", "after each turn", this::points);
    chart("dice", Tables.diceHeading(statistics), "line: expected", this::dice);
    chart("income", "Income by hex", "dashed: blocked by the robber", this::income);
    svg.close();
    return svg.toString();
  }

  private void chart(String name, String heading, String key, Runnable body) {
    svg.tag("g").set("data-chart", name).fill(Palette.INK).set("font-weight", "normal").open();
    svg.text(MARGIN, y + 26, 15)
        .set("text-anchor", "start")
        .set("font-weight", "bold")
        .say(heading);
    svg.text(WIDTH - MARGIN, y + 27, TEXT).set("text-anchor", "end").fill(FAINT).say(key);
    y += HEADING;
    body.run();
    svg.close();
  }

  /** The table is also the key to the players' colors. */
  private void cards() {
    List<String> headings = Tables.CARDS.keySet().asList();
    for (int i = 0; i < headings.size(); i++) {
      svg.text(column(i), y + ROW / 2, TEXT).fill(FAINT).say(headings.get(i));
    }
    y += ROW;
    for (Ledger ledger : statistics.ledgers()) {
      Player player = ledger.player();
      svg.circle(MARGIN + 6, y + ROW / 2, 6).fill(color(ledger)).stroke(Palette.INK, 1).end();
      svg.text(MARGIN + 18, y + ROW / 2, TEXT + 1)
          .set("text-anchor", "start")
          .say(Labels.shortened(Labels.printable(Labels.name(statistics.view(), player)), 13));
      List<ToIntFunction<Ledger>> counts = Tables.CARDS.values().asList();
      for (int i = 0; i < counts.size(); i++) {
        svg.text(column(i), y + ROW / 2, TEXT + 1).say(counts.get(i).applyAsInt(ledger));
      }
      y += ROW;
    }
  }

  private static double column(int index) {
    return 176 + 65 * index;
  }

  private void points() {
    IntSummaryStatistics range = new IntSummaryStatistics();
    List.of(0, 1).forEach(range::accept);
    statistics.ledgers().forEach(ledger -> ledger.points().forEach(range::accept));
    int span = range.getMax() - range.getMin();
    double unit = PLOT / span;
    double zero = y + range.getMax() * unit;
    for (int points = 0; points <= range.getMax(); points += Tables.step(span, 7)) {
      rule(zero - points * unit);
      svg.text(LEFT - 8, zero - points * unit, TEXT)
          .set("text-anchor", "end")
          .fill(FAINT)
          .say(points);
    }
    int turns = Tables.turns(statistics);
    double across = (RIGHT - LEFT) / Math.max(1, turns);
    for (int turn = 0; turn <= turns; turn += Tables.step(turns, 10)) {
      svg.text(LEFT + turn * across, y + PLOT + 12, TEXT)
          .fill(FAINT)
          .say(statistics.firstTurn() + turn);
    }
    int players = statistics.ledgers().size();
    for (Ledger ledger : statistics.ledgers()) {
      // Equal scores run side by side, so that none hides another.
      double shift = (ledger.player().seat() - (players - 1) / 2.0) * Math.min(2.5, unit / players);
      staircase(ledger, Point.of(LEFT, zero + shift), across, unit);
    }
    y += PLOT + ROW;
  }

  private void staircase(Ledger ledger, Point origin, double across, double unit) {
    List<Integer> points = ledger.points();
    List<Point> corners = new ArrayList<>(List.of(origin.plus(0, -points.get(0) * unit)));
    for (int turn = 1; turn < points.size(); turn++) {
      int before = points.get(turn - 1);
      if (points.get(turn) != before || turn == points.size() - 1) {
        corners.add(origin.plus(turn * across, -before * unit));
        corners.add(origin.plus(turn * across, -points.get(turn) * unit));
      }
    }
    Point end = Iterables.getLast(corners);
    svg.tag("g").set("data-seat", ledger.player().seat()).set("fill", "none").open();
    svg.title(Labels.name(statistics.view(), ledger.player()) + ": " + Iterables.getLast(points));
    svg.path(Markup.through(corners)).stroke(Palette.INK, 3.4).end();
    svg.path(Markup.through(corners)).stroke(color(ledger), 2.2).end();
    svg.circle(end.x(), end.y(), 4).fill(color(ledger)).stroke(Palette.INK, 1).end();
    svg.close();
  }

  private void dice() {
    double most =
        statistics.dice().stream()
            .mapToDouble(dice -> Math.max(dice.rolled(), dice.expected()))
            .reduce(1, Math::max);
    double unit = PLOT / most;
    double across = (RIGHT - LEFT) / statistics.dice().size();
    double zero = y + PLOT;
    List<Point> expected = new ArrayList<>();
    for (DiceTotal dice : statistics.dice()) {
      double x = LEFT + (expected.size() + 0.5) * across;
      expected.add(Point.of(x, zero - dice.expected() * unit));
      svg.tag("g").set("data-total", dice.total()).open();
      svg.title(
          String.format(
              Locale.ROOT,
              "%d: rolled %d, expected %.1f",
              dice.total(),
              dice.rolled(),
              dice.expected()));
      svg.rect(x - 14, zero - dice.rolled() * unit, 28, dice.rolled() * unit).fill(BAR).end();
      svg.text(x, zero + 12, TEXT + 1).set("font-weight", "bold").say(dice.total());
      svg.text(x, zero + 12 + ROW - 3, TEXT).fill(FAINT).say(dice.rolled() + "×");
      svg.close();
    }
    rule(zero);
    svg.path(Markup.through(expected)).set("fill", "none").stroke(Palette.INK, 1.5).end();
    expected.forEach(point -> svg.circle(point.x(), point.y(), 3).end());
    y += PLOT + 2 * ROW;
  }

  private void income() {
    int most =
        hexes.stream()
            .mapToInt(hex -> statistics.income(hex).size() + statistics.blocked(hex))
            .reduce(1, Math::max);
    double unit = (RIGHT - BARS - 52) / most;
    for (Hex hex : hexes) {
      svg.tag("g").set("data-income", hex.toString()).open();
      svg.text(MARGIN, y + ROW / 2, TEXT)
          .set("text-anchor", "start")
          .say(Labels.shortened(Tables.label(statistics.view().board(), hex), 17));
      double x = BARS;
      for (Ledger ledger : statistics.ledgers()) {
        int cards = Tables.income(ledger, hex);
        if (cards > 0) {
          svg.rect(x, y + 3, cards * unit, ROW - 6)
              .fill(color(ledger))
              .stroke(Palette.INK, 0.8)
              .open();
          svg.title(
              Labels.name(statistics.view(), ledger.player()) + ": " + ledger.income().get(hex));
          svg.close();
          x += cards * unit;
        }
      }
      int blocked = statistics.blocked(hex);
      svg.rect(x, y + 3, blocked * unit, ROW - 6)
          .set("fill", "none")
          .stroke(FAINT, 1)
          .set("stroke-dasharray", "3 3")
          .end();
      svg.text(x + blocked * unit + 5, y + ROW / 2, TEXT)
          .set("text-anchor", "start")
          .say(statistics.income(hex).size() + (blocked == 0 ? "" : " (" + blocked + ")"));
      svg.close();
      y += ROW;
    }
  }

  private void rule(double level) {
    svg.path(Markup.through(List.of(Point.of(LEFT, level), Point.of(RIGHT, level))))
        .stroke(RULE, 1)
        .end();
  }

  private int color(Ledger ledger) {
    return style.color(statistics.view(), ledger.player());
  }
}
