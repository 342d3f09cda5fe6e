package io.github.catanengine.examples.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.record.GameRecord;
import io.github.catanengine.svg.BoardSvg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Keeps the README's picture what the library draws today. */
class BoardPictureTest {
  private static final String POSITION =
      """
      catan 1
      players red blue white orange
      board beginner
      variant soccer-field hex=b3 goals=N
      robber d3
      has red cities b3.N
      has red settlements a2.NE c2.SW
      has red roads a2.E a2.NE a2.SE c2.SW c1.SE
      has red cards 2 wool 1 ore 1 grain
      has red development knight
      has blue cities e4.N
      has blue settlements b3.S c5.S
      has blue roads c3.E d4.NE c4.SE d5.NE d4.W d4.NW e4.NE
      has blue cards 1 brick 1 lumber
      has white cities b2.NW
      has white settlements b3.SE b1.SW
      has white roads b1.E b1.SE b1.SW c4.NE b4.SE
      has white cards 3 grain 2 brick 1 wool
      has orange settlements e3.N e4.SE e3.SW
      has orange roads e3.NW e3.W e4.E e5.SW
      has orange cards 2 ore 1 wool
      has orange development monopoly victory-point
      has orange knights 3
      turn red
      """;

  @Test
  void isCurrent() throws IOException {
    String drawn = BoardSvg.of(GameRecord.parse(POSITION).state().onlookerView());
    Path here = Path.of("").toAbsolutePath();
    Path root = Files.isDirectory(here.resolve("docs")) ? here : here.getParent();
    Path picture = root.resolve("docs/board.svg");
    if (Boolean.getBoolean("redraw")) {
      Files.writeString(picture, drawn);
    }
    assertThat(Files.readString(picture).lines())
        .withFailMessage("docs/board.svg is out of date: run this test once with -Dredraw")
        .containsExactlyElementsOf(drawn.lines().toList());
  }
}
