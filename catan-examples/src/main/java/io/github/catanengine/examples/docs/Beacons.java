package io.github.catanengine.examples.docs;

import io.github.catanengine.board.Piece;
import io.github.catanengine.model.Marker;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.Rules;

/** The drawing that docs/pictures.md quotes. */
final class Beacons {
  static final Piece TOWER = Piece.blocker("tower");
  static final Marker LIT = Marker.onPiece("lit");

  private Beacons() {}

  static void draw(Rules rules) {
    // snippet drawing
    Look tower = Look.of("T@").shape("M-8 12v-26h16v26z").text(0, 0, 12, "T");
    Look flame = Look.of("*").shape(Look.circle(0, -19, 5), 0xFFD23F).withColor(0xC1272D);
    rules.artwork(
        (game, canvas) -> {
          canvas.piece(TOWER, tower);
          canvas.marker(LIT, flame);
          canvas.gauge(Gauge.of("beacons-lit", game.marked(LIT).size(), flame).withSteps(4));
        });
    // end snippet
  }
}
