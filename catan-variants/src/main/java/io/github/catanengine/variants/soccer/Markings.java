package io.github.catanengine.variants.soccer;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.spi.Mark;
import java.util.List;

/**
 * The picture of the pitch. It is laid out from north to south, then turned to face the team spots.
 */
final class Markings {
  private static final int LAWN = 0x8CC765;
  private static final int GRASS = 0x2F8A3E;
  private static final int MOWN_GRASS = 0x3FA04C;
  private static final int CHALK = 0xFFFFFF;
  private static final int NET = 0xD5E4D7;
  private static final int LEATHER = 0x26302A;
  private static final double LINE = 0.022;
  private static final double HALF_WIDTH = 0.5;
  private static final double HALF_LENGTH = 0.64;
  private static final int STRIPES = 8;

  private final Hex hex;
  private final double angle;

  private Markings(Pitch pitch) {
    this.hex = pitch.hex();
    this.angle = Math.PI / 3 * Direction.OF_CORNERS.indexOf(pitch.teamSpots().get(0).direction());
  }

  static List<Mark> of(Pitch pitch) {
    Markings plan = new Markings(pitch);
    ImmutableList.Builder<Mark> marks = ImmutableList.builder();
    // The lawn hides the pasture's sheep.
    marks.add(
        Mark.polygon(plan.hex, 0, -0.9, 0.78, -0.45, 0.78, 0.45, 0, 0.9, -0.78, 0.45, -0.78, -0.45)
            .filled(LAWN));
    double stripe = 2 * HALF_LENGTH / STRIPES;
    marks.add(plan.box(HALF_WIDTH, -HALF_LENGTH, HALF_LENGTH).filled(GRASS).stroked(GRASS, 0.09));
    for (int i = 0; i < STRIPES; i += 2) {
      double top = i * stripe - HALF_LENGTH;
      marks.add(plan.box(HALF_WIDTH, top, top + stripe).filled(MOWN_GRASS));
    }
    marks.add(chalk(plan.box(HALF_WIDTH, -HALF_LENGTH, HALF_LENGTH)));
    marks.add(chalk(Mark.line(plan.hex, plan.turned(-HALF_WIDTH, 0, HALF_WIDTH, 0))));
    // The centre circle rings the number token.
    marks.add(chalk(Mark.circle(plan.hex, 0, 0, 0.38)));
    for (int end : List.of(-1, 1)) {
      marks.add(chalk(plan.box(0.28, end * 0.45, end * HALF_LENGTH)));
      marks.add(chalk(plan.box(0.14, end * 0.55, end * HALF_LENGTH)));
      marks.add(chalk(plan.box(0.1, end * HALF_LENGTH, end * 0.73)).filled(NET));
    }
    for (Corner spot : pitch.teamSpots()) {
      marks.addAll(ball(spot));
    }
    return marks.build();
  }

  /** Returns a ball, large enough to show around a building on the spot. */
  private static List<Mark> ball(Corner spot) {
    double radius = 0.23;
    ImmutableList.Builder<Mark> marks = ImmutableList.builder();
    marks.add(Mark.circle(spot, 0, 0, radius).filled(CHALK).stroked(LEATHER, LINE));
    double[] patch = new double[10];
    for (int i = 0; i < 5; i++) {
      double x = Math.sin(2 * Math.PI * i / 5);
      double y = -Math.cos(2 * Math.PI * i / 5);
      patch[2 * i] = round(0.1 * x);
      patch[2 * i + 1] = round(0.1 * y);
      marks.add(Mark.line(spot, 0, 0, round(radius * x), round(radius * y)).stroked(LEATHER, LINE));
    }
    return marks.add(Mark.polygon(spot, patch).filled(LEATHER)).build();
  }

  private static Mark chalk(Mark mark) {
    return mark.stroked(CHALK, LINE);
  }

  /** Returns a rectangle across the line between the goals. */
  private Mark box(double halfWidth, double from, double to) {
    return Mark.polygon(
        hex, turned(-halfWidth, from, halfWidth, from, halfWidth, to, -halfWidth, to));
  }

  private double[] turned(double... xy) {
    double[] turned = new double[xy.length];
    for (int i = 0; i < xy.length; i += 2) {
      turned[i] = round(xy[i] * Math.cos(angle) - xy[i + 1] * Math.sin(angle));
      turned[i + 1] = round(xy[i] * Math.sin(angle) + xy[i + 1] * Math.cos(angle));
    }
    return turned;
  }

  /** Marks are compared and sent as text, so they must not carry a platform's last digits. */
  private static double round(double length) {
    return Math.round(length * 1000) / 1000.0;
  }
}
