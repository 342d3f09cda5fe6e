package io.github.catanengine.examples.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.catanengine.record.GameRecord;
import io.github.catanengine.svg.BoardSvg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the pictures in the docs what the library draws today. */
class BoardPictureTest {
  private static final String SOCCER =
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

  private static final String SEAFARERS =
      """
      catan 1
      players red blue white
      variant seafarers scenario=fog-islands pirate=c4 fog=sea,forest tokens=5
      row a1 forest 5, pasture 9, sea, gold 10
      row b1 fields 6, mountains 10, hills 3, sea, fog
      row c2 hills 11, pasture 4, sea, fog
      harbor c2.SW wool
      robber b2
      has red cities a2.S
      has red settlements a2.NE a4.NW
      has red roads a2.SE a2.E
      has red ships a3.NW a3.NE
      has blue settlements b3.NE c2.N
      has blue roads c2.NE
      has blue ships b4.NW
      has white settlements c3.S b1.N
      has white roads b1.NW c3.SW
      turn red
      """;

  private static final String KNIGHTS =
      """
      catan 1
      players red blue white
      board beginner
      variant cities-and-knights
      robber d3
      barbarians 5 attacked
      has red cities b3.N c2.SW
      has red roads a2.E a2.SE c2.SW c1.SE b2.E
      has red basic-knights a2.NE
      has red mighty-knights b2.SE
      has red active b2.SE
      has red walls b3.N
      has red improvements 4 science 3 politics
      has red metropolis science b3.N
      has red progress spy crane
      has blue cities e4.N
      has blue settlements b3.S c5.S
      has blue roads c3.E d4.NE c4.SE d5.NE d4.W d4.NW e4.NE
      has blue strong-knights c3.SE
      has blue basic-knights d5.N
      has blue active c3.SE
      has blue improvements 4 trade
      has blue metropolis trade e4.N
      has blue merchant d5
      has white cities b1.N
      has white settlements e3.SW
      has white roads b1.NW e3.W
      has white strong-knights e3.NW
      has white walls b1.N
      has white improvements 1 trade 2 politics
      has white defender 1
      turn red
      """;

  static Stream<Arguments> pictures() {
    return Stream.of(
        arguments("board.svg", SOCCER),
        arguments("seafarers.svg", SEAFARERS),
        arguments("cities-and-knights.svg", KNIGHTS));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pictures")
  void isCurrent(String name, String position) throws IOException {
    assertCurrent(name, BoardSvg.of(GameRecord.parse(position).state().onlookerView()));
  }

  private static void assertCurrent(String name, String drawn) throws IOException {
    Path here = Path.of("").toAbsolutePath();
    Path root = Files.isDirectory(here.resolve("docs")) ? here : here.getParent();
    Path picture = root.resolve("docs").resolve(name);
    if (Boolean.getBoolean("redraw")) {
      Files.writeString(picture, drawn);
    }
    assertThat(Files.readString(picture).lines())
        .withFailMessage("docs/%s is out of date: run this test once with -Dredraw", name)
        .containsExactlyElementsOf(drawn.lines().toList());
  }
}
