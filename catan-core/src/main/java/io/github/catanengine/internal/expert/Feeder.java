package io.github.catanengine.internal.expert;

import java.util.Arrays;

/** Feeds features to a network's units. This is where the bot spends most of its time. */
final class Feeder {
  private final float[][] weights;

  // The features that are not 0, and their values.
  private final int[] rows = new int[Feature.COUNT + 3];
  private final float[] inputs = new float[rows.length];

  Feeder(Network network) {
    weights = network.weights;
  }

  /** Adds to each unit's sum what some values of the features contribute. Most values are 0. */
  void feed(float[] values, float[] sums) {
    int count = 0;
    for (int feature = 0; feature < values.length; feature++) {
      rows[count] = feature;
      inputs[count] = values[feature];
      count += isNonZero(values[feature]);
    }
    Arrays.fill(inputs, count, count + 3, 0);
    // Four rows at a time, since the loop over the units is too short to pay for its own start.
    for (int i = 0; i < count; i += 4) {
      float[] a = weights[rows[i]];
      float[] b = weights[rows[i + 1]];
      float[] c = weights[rows[i + 2]];
      float[] d = weights[rows[i + 3]];
      float ofA = inputs[i];
      float ofB = inputs[i + 1];
      float ofC = inputs[i + 2];
      float ofD = inputs[i + 3];
      for (int unit = 0; unit < Network.UNITS; unit++) {
        sums[unit] += (ofA * a[unit] + ofB * b[unit]) + (ofC * c[unit] + ofD * d[unit]);
      }
    }
  }

  /** Returns 1 or 0, without a branch that could not be predicted. */
  private static int isNonZero(float value) {
    return -(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >>> 31;
  }
}
