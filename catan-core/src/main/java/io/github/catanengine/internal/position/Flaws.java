package io.github.catanengine.internal.position;

import io.github.catanengine.internal.position.Flaw.Part;
import java.util.Optional;

/** Keeps the first flaw that is found. */
final class Flaws {
  private Optional<Flaw> first = Optional.empty();

  Optional<Flaw> first() {
    return first;
  }

  void add(Part part, int index, String reason) {
    first = first.or(() -> Optional.of(new Flaw(part, index, reason)));
  }

  void require(boolean holds, Part part, String reason) {
    require(holds, part, 0, reason);
  }

  void require(boolean holds, Part part, int index, String reason) {
    if (!holds) {
      add(part, index, reason);
    }
  }
}
