package io.github.catanengine.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.board.Board;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeometryJsonTest {
  private static final Board BOARD = Board.beginner();
  private static final String TEXT = GameJson.standard().writeGeometry(BOARD);

  @Test
  void placesComeInTheBoardsOrderAndSpelling() {
    Node root = Syntax.parse(TEXT);
    assertThat(root.get("hexes").list(one -> one.get("hex").text()))
        .hasToString(BOARD.hexes().toString());
    assertThat(root.get("corners").list(one -> one.get("corner").text()))
        .hasToString(BOARD.corners().toString());
    assertThat(root.get("sides").list(one -> one.get("side").text()))
        .hasToString(BOARD.sides().toString());
  }

  @Test
  void theUnitIsASideAndTheMarginIsOne() {
    assertThat(TEXT)
        .startsWith("{\"format\":1,\"kind\":\"geometry\",\"width\":10.660254,\"height\":10.0,")
        .contains(
            "{\"hex\":\"c3\",\"x\":5.330127,\"y\":5.0,\"hexes\":[\"b2\",\"b3\",\"c2\",\"c4\",\"d3\",\"d4\"],");
  }

  @Test
  void eachCornerTouchesWhatTheBoardSays() {
    Node corners = Syntax.parse(TEXT).get("corners");
    for (int i = 0; i < BOARD.corners().size(); i++) {
      var corner = BOARD.corners().get(i);
      assertSame(corners.at(i).get("hexes"), BOARD.hexesAt(corner));
      assertSame(corners.at(i).get("sides"), BOARD.sidesAt(corner));
      assertSame(corners.at(i).get("corners"), BOARD.neighbors(corner));
    }
  }

  private static void assertSame(Node names, List<?> places) {
    assertThat(names.list(Node::text))
        .containsExactlyInAnyOrderElementsOf(places.stream().map(Object::toString).toList());
  }
}
