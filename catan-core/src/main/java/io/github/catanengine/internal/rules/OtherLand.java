package io.github.catanengine.internal.rules;

import com.google.common.collect.Iterators;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.ruleset.Ruleset;
import java.util.AbstractSet;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * All hexes of land but the robber's. It copies nothing, so that checking one robber move under a
 * variant costs the same on a board of any size.
 */
final class OtherLand extends AbstractSet<Hex> {
  private final Ruleset rules;
  private final int robber;

  OtherLand(Ruleset rules, int robber) {
    this.rules = rules;
    this.robber = robber;
  }

  @Override
  public boolean contains(@Nullable Object other) {
    int hex = other instanceof Hex name ? rules.places.find(name) - rules.places.firstHex() : -1;
    return hex >= 0 && hex != robber && rules.layout.isLand(hex);
  }

  @Override
  public Iterator<Hex> iterator() {
    return Iterators.filter(rules.board.hexes().iterator(), this::contains);
  }

  @Override
  public int size() {
    return Iterators.size(iterator());
  }
}
