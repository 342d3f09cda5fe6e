package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Harbor;
import io.github.catanengine.cards.Resource;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of harbor that a game can have. */
public final class Harbors {
  private Harbors() {}

  public static List<Harbor> of(List<Resource> resources) {
    return Stream.concat(Stream.of(Harbor.ANY), resources.stream().map(Harbor::of)).toList();
  }
}
