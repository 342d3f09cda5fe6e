package io.github.catanengine.internal.expert;

/** Each seat's features at one moment, and the chance to win that the network should give it. */
final class Lesson {
  final Description[] seats;
  final double[] chances;

  Lesson(Situation situation, double[] chances) {
    this.chances = chances;
    seats = new Description[situation.seats()];
    for (int seat = 0; seat < seats.length; seat++) {
      seats[seat] = new Description();
      situation.describe(seat, situation.hand(seat), seats[seat]);
    }
  }
}
