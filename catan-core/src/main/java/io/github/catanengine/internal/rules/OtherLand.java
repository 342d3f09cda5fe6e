package io.github.catanengine.internal.rules;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.State;
import java.util.AbstractSet;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The robber's land without its own hex. It copies nothing, so that checking one robber move under
 * a variant costs the same on a board of any size.
 */
final class OtherLand extends AbstractSet<Hex> {
  private final Ruleset rules;
  private final Layout layout;
  private final int robber;

  OtherLand(State s) {
    this.rules = s.rules();
    this.layout = s.layout();
    this.robber = s.robber();
  }

  @Override
  public boolean contains(@Nullable Object other) {
    int hex = other instanceof Hex name ? rules.places.find(name) - rules.places.firstHex() : -1;
    return hex >= 0 && hex != robber && layout.isRobberLand(hex);
  }

  @Override
  public Iterator<Hex> iterator() {
    return new AbstractIterator<>() {
      private int hex = -1;

      @Override
      protected @Nullable Hex computeNext() {
        do {
          hex = layout.nextRobberLand(hex + 1);
        } while (hex == robber);
        return hex < 0 ? endOfData() : rules.places.hex(hex);
      }
    };
  }

  @Override
  public boolean isEmpty() {
    return !iterator().hasNext();
  }

  @Override
  public int size() {
    return Iterators.size(iterator());
  }
}
