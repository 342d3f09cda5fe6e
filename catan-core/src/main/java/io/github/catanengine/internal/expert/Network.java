package io.github.catanengine.internal.expert;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.primitives.Floats;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Turns one player's features into a score, through one layer of units. A player's chance to win is
 * proportional to the exponential of their score. Only a {@code Learner} changes one, its own.
 */
public final class Network {
  static final int UNITS = 48;

  /** The row of the weights that lead from the units to the score. */
  static final int OUTPUT = Feature.COUNT;

  private static final String OUTPUT_LABEL = "output";

  /** A row for each feature and one for the output, with a column for each unit. */
  final float[][] weights = new float[Feature.COUNT + 1][UNITS];

  Network() {}

  /** Returns a network that knows only that points, income and sites are good. */
  public static Network untrained() {
    Network network = new Network();
    Random random = new Random(0);
    for (float[] row : network.weights) {
      for (int unit = 1; unit < UNITS; unit++) {
        row[unit] = (random.nextFloat() - 0.5f) * (row == network.weights[OUTPUT] ? 0.05f : 0.4f);
      }
    }
    network.weights[OUTPUT][0] = 1;
    network.weights[Feature.POINTS.index()][0] = 2.5f;
    network.weights[Feature.BEST_PROSPECT.index()][0] = 0.8f;
    network.weights[Feature.TRAIL.index()][0] = 0.4f;
    network.weights[Feature.KNIGHTS.index()][0] = 0.3f;
    network.weights[Feature.ARMY.index()][0] = 0.8f;
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      network.weights[Feature.BRICK_INCOME.index() + kind][0] = 0.8f;
      network.weights[Feature.SOME_BRICK.index() + kind][0] = 0.2f;
      network.weights[Feature.BRICK.index() + kind][0] = 0.15f;
    }
    return network;
  }

  Network copy() {
    Network copy = new Network();
    Arrays.setAll(copy.weights, row -> weights[row].clone());
    return copy;
  }

  /** Returns the score for the units' sums. The first is linear, and the rest pass only gains. */
  float score(float[] sums) {
    float[] output = weights[OUTPUT];
    float twice = 0;
    for (int unit = 1; unit < UNITS; unit++) {
      twice += output[unit] * (sums[unit] + Math.abs(sums[unit]));
    }
    return output[0] * sums[0] + twice / 2;
  }

  /**
   * Reads what {@link #toString} wrote.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static Network parse(String text) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    Network network = new Network();
    checkArgument(
        lines.size() == network.weights.length,
        "the weights should have %s rows, not %s",
        network.weights.length,
        lines.size());
    for (int row = 0; row < lines.size(); row++) {
      List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(lines.get(row));
      checkArgument(
          words.get(0).equals(label(row)) && words.size() == UNITS + 1,
          "row %s of the weights should be '%s' and %s numbers",
          row + 1,
          label(row),
          UNITS);
      for (int unit = 0; unit < UNITS; unit++) {
        Float weight = Floats.tryParse(words.get(unit + 1));
        checkArgument(
            weight != null && Math.abs(weight) < 1000,
            "'%s' in row %s is no weight",
            words.get(unit + 1),
            row + 1);
        network.weights[row][unit] = weight;
      }
    }
    return network;
  }

  private static String label(int row) {
    return row == OUTPUT ? OUTPUT_LABEL : Feature.ALL.get(row).label();
  }

  /** Returns a line for each row: its name, and its weights to four places. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < weights.length; row++) {
      text.append(label(row));
      for (float weight : weights[row]) {
        text.append(String.format(Locale.ROOT, " %.4f", weight));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
