package io.github.catanengine.internal.expert;

/** Fits a copy of a network to lessons, by Adam's gradient steps on the cross-entropy. */
final class Learner {
  private static final float MOMENTUM = 0.9f;
  private static final float MEMORY = 0.999f;

  /** Pulls weights towards 0, which keeps the scores smooth where lessons are few. */
  private static final float DECAY = 0.06f;

  final Network network;
  private final Feeder feeder;

  // Each has the shape of the weights.
  private final float[][] gradient = new Network().weights;
  private final float[][] mean = new Network().weights;
  private final float[][] meanSquare = new Network().weights;

  /** What is left of the squares' start from 0. */
  private float unseen = 1;

  Learner(Network start) {
    network = start.copy();
    feeder = new Feeder(network);
  }

  /** Adds a lesson to those of the next step. */
  void study(Lesson lesson) {
    float[][] sums = new float[lesson.seats.length][Network.UNITS];
    double[] odds = new double[sums.length];
    double all = 0;
    for (int seat = 0; seat < sums.length; seat++) {
      feeder.feed(lesson.seats[seat].values, sums[seat]);
      odds[seat] = StrictMath.exp(network.score(sums[seat]));
      all += odds[seat];
    }
    for (int seat = 0; seat < sums.length; seat++) {
      blame(
          lesson.seats[seat].values, sums[seat], (float) (odds[seat] / all - lesson.chances[seat]));
    }
  }

  /** Adds to the gradient for a score that was too high by some error. */
  private void blame(float[] values, float[] sums, float error) {
    float[] ofUnit = new float[Network.UNITS];
    for (int unit = 0; unit < Network.UNITS; unit++) {
      if (unit == 0 || sums[unit] > 0) {
        gradient[Network.OUTPUT][unit] += error * sums[unit];
        ofUnit[unit] = error * network.weights[Network.OUTPUT][unit];
      }
    }
    for (int feature = 0; feature < values.length; feature++) {
      float value = values[feature];
      if (value != 0) {
        float[] row = gradient[feature];
        for (int unit = 0; unit < Network.UNITS; unit++) {
          row[unit] += value * ofUnit[unit];
        }
      }
    }
  }

  /** Changes each weight by about the rate at most, for the lessons since the last step. */
  void step(float rate) {
    unseen *= MEMORY;
    for (int row = 0; row < gradient.length; row++) {
      float[] weights = network.weights[row];
      for (int unit = 0; unit < Network.UNITS; unit++) {
        float slope = gradient[row][unit];
        mean[row][unit] += (1 - MOMENTUM) * (slope - mean[row][unit]);
        meanSquare[row][unit] += (1 - MEMORY) * (slope * slope - meanSquare[row][unit]);
        float spread = (float) Math.sqrt(meanSquare[row][unit] / (1 - unseen)) + 1e-4f;
        weights[unit] -= rate * (mean[row][unit] / spread + DECAY * weights[unit]);
        gradient[row][unit] = 0;
      }
    }
  }
}
