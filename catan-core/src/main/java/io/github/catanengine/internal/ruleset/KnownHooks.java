package io.github.catanengine.internal.ruleset;

import io.github.catanengine.spi.Variant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What variants defined for the latest games. It spares a search that starts many games from
 * defining the same rules for each, and a server from holding them for each.
 */
public final class KnownHooks {
  private static final int MOST = 64;

  /** Variants count by identity, as equal ones may have kept different things when resolved. */
  private record Entry(List<Variant> variants, Topology places, Hooks hooks) {
    @SuppressWarnings("ReferenceEquality")
    boolean isFor(List<Variant> others, Topology otherPlaces) {
      boolean same = places == otherPlaces && variants.size() == others.size();
      for (int i = 0; same && i < others.size(); i++) {
        same = variants.get(i) == others.get(i);
      }
      return same;
    }
  }

  private volatile Entry[] entries = {};

  public @Nullable Hooks find(List<Variant> variants, Topology places) {
    for (Entry entry : entries) {
      if (entry.isFor(variants, places)) {
        return entry.hooks();
      }
    }
    return null;
  }

  /** Of two threads that add at once, one may lose its entry, which does no harm. */
  public void add(List<Variant> variants, Topology places, Hooks hooks) {
    Entry[] known = entries;
    int oldest = known.length < MOST ? 0 : 1;
    Entry[] latest = Arrays.copyOfRange(known, oldest, known.length + 1);
    latest[latest.length - 1] = new Entry(variants, places, hooks);
    entries = latest;
  }
}
