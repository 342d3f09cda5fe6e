package io.github.catanengine.internal.expert;

import java.util.Arrays;

/**
 * Scores the seats of one table. One situation differs little from the last, so it keeps each
 * seat's sums and feeds the network only the features that changed.
 */
final class Judge {
  private final Network network;
  private final Feeder feeder;
  private final float[] changes = new float[Feature.COUNT];
  private final Description[] last;
  private final float[][] sums;
  private Description spare = new Description();

  Judge(Network network, int seats) {
    this.network = network;
    feeder = new Feeder(network);
    last = new Description[seats];
    Arrays.setAll(last, seat -> new Description());
    sums = new float[seats][Network.UNITS];
  }

  /** Returns a seat's score, were it to hold some hand. */
  double score(Situation situation, int seat, int[] hand) {
    Description now = spare;
    situation.describe(seat, hand, now);
    float[] values = now.values;
    float[] before = last[seat].values;
    for (int feature = 0; feature < values.length; feature++) {
      changes[feature] = values[feature] - before[feature];
    }
    feeder.feed(changes, sums[seat]);
    spare = last[seat];
    last[seat] = now;
    return network.score(sums[seat]);
  }

  Outlook outlook(Situation situation) {
    double[] scores = new double[situation.seats()];
    Arrays.setAll(scores, seat -> score(situation, seat, situation.hand(seat)));
    return new Outlook(scores);
  }
}
