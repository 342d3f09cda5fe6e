package io.github.catanengine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaceIndexTest {
  private final Board board = Board.beginner();
  private final PlaceIndex index = PlaceIndex.of(board);

  @Test
  void eachSortCountsFromZeroInTheBoardsOrder() {
    for (List<? extends Place> places : List.of(board.corners(), board.sides(), board.hexes())) {
      assertThat(places.stream().mapToInt(index::indexOf).toArray())
          .isEqualTo(IntStream.range(0, places.size()).toArray());
      assertThat(index.places(places.get(0).getClass())).isEqualTo(places);
    }
    assertThat(index.indexOf(Side.parse("a1.E"))).isEqualTo(index.indexOf(Side.parse("a2.W")));
  }

  @Test
  void adjacencyIsTheBoards() {
    assertTouch(Corner.class, Corner.class, board::neighbors);
    assertTouch(Corner.class, Side.class, board::sidesAt);
    assertTouch(Corner.class, Hex.class, board::hexesAt);
    assertTouch(Side.class, Corner.class, Side::corners);
    assertTouch(Side.class, Side.class, side -> sharing(side, board.sides(), Side::corners));
    assertTouch(Side.class, Hex.class, board::hexesAt);
    assertTouch(Hex.class, Corner.class, Hex::corners);
    assertTouch(Hex.class, Side.class, Hex::sides);
    assertTouch(Hex.class, Hex.class, hex -> sharing(hex, board.hexes(), Hex::sides));
  }

  private static <P> List<P> sharing(P place, List<P> all, Function<P, List<?>> parts) {
    return all.stream()
        .filter(other -> !other.equals(place))
        .filter(other -> !Collections.disjoint(parts.apply(place), parts.apply(other)))
        .toList();
  }

  private <P extends Place, Q extends Place> void assertTouch(
      Class<P> from, Class<Q> to, Function<P, List<Q>> expected) {
    int[][] adjacency = index.adjacency(from, to);
    for (P place : index.places(from)) {
      int[] touched = adjacency[index.indexOf(place)];
      assertThat(touched).isSorted();
      assertThat(Arrays.stream(touched).mapToObj(index.places(to)::get))
          .containsExactlyInAnyOrderElementsOf(expected.apply(place));
    }
  }

  @Test
  void whatIsNotOnTheBoardOrNoSortIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> index.indexOf(Hex.parse("k9")))
        .withMessage("k9 is not on the board");
    assertThatIllegalArgumentException().isThrownBy(() -> index.places(Place.class));
    assertThatIllegalArgumentException().isThrownBy(() -> index.adjacency(Hex.class, Place.class));
  }
}
