package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Deals the parts of a map anew. The order of draws decides what a seed deals, and never changes.
 */
final class Shuffles {
  private Shuffles() {}

  static <T> Iterator<T> of(Collection<T> items, RandomGenerator random) {
    List<T> shuffled = new ArrayList<>(items);
    for (int last = shuffled.size() - 1; last > 0; last--) {
      Collections.swap(shuffled, last, random.nextInt(last + 1));
    }
    return shuffled.iterator();
  }

  /** Returns a board whose harbors have changed places among themselves. */
  static Board harbors(Board board, RandomGenerator random) {
    Iterator<Harbor> kinds = of(board.harbors().values(), random);
    Board.Builder dealt = board.toBuilder();
    board.harbors().keySet().forEach(side -> dealt.harbor(side, kinds.next()));
    return dealt.build();
  }
}
