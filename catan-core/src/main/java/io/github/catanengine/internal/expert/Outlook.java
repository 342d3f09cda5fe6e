package io.github.catanengine.internal.expert;

/**
 * All seats' scores. A seat's <em>lead</em> is the logarithm of its odds of winning, and is the
 * measure of every choice: a resource card is worth about 0.1, and a point about 0.6.
 */
final class Outlook {
  /** The lead of a winner, beyond any that the network gives. */
  static final double WON = 25;

  private final double[] scores;

  Outlook(double[] scores) {
    this.scores = scores;
  }

  Outlook with(int seat, double score) {
    double[] changed = scores.clone();
    changed[seat] = score;
    return new Outlook(changed);
  }

  double lead(int seat) {
    return scores[seat] - field(seat);
  }

  /** Returns the score of one opponent who would be as likely to win as all of a seat's are. */
  double field(int seat) {
    double best = Double.NEGATIVE_INFINITY;
    for (int rival = 0; rival < scores.length; rival++) {
      best = rival == seat ? best : Math.max(best, scores[rival]);
    }
    double sum = 0;
    for (int rival = 0; rival < scores.length; rival++) {
      sum += rival == seat ? 0 : StrictMath.exp(scores[rival] - best);
    }
    return best + StrictMath.log(sum);
  }

  static double chanceOf(double lead) {
    return 1 / (1 + StrictMath.exp(-lead));
  }

  static double leadOf(double chance) {
    return Math.max(-WON, Math.min(WON, StrictMath.log(chance / (1 - chance))));
  }
}
