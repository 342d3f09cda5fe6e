package io.github.catanengine.internal.ruleset;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalNotification;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Immutable values that name players, kept in numbered slots because finding one is cheaper than
 * making it. Such values cannot serve other names, and a server has thousands of games that are
 * mostly idle. So all memos share a fixed room, and the oldest is emptied to make way.
 *
 * <p>One that was emptied comes back once it has missed as many values as it has slots: a search
 * soon has it again, and a game between people does not. Threads may race in all of this, since a
 * value that is lost is only made again.
 */
class Memo<T> {
  /** Slots for some 70 base games, which take about 2 MB. */
  private static final int ROOM = 1 << 17;

  private static final Cache<Memo<?>, Integer> FILLED =
      CacheBuilder.newBuilder()
          .weakKeys()
          .concurrencyLevel(1)
          .maximumWeight(ROOM)
          .<Memo<?>, Integer>weigher(
              (memo, slots) -> Ints.constrainToRange(slots, ROOM / 2048, ROOM / 16))
          .removalListener(Memo::makeWay)
          .build();

  private @Nullable T[] values;
  private int missesToGo;

  Memo(T[] none) {
    values = none;
  }

  /** Returns the slots, only to be read. An empty memo has none. */
  final @Nullable T[] values() {
    return values;
  }

  /** Offers a value that was missed for one of so many slots, and returns it. */
  @CanIgnoreReturnValue
  final <V extends T> V keep(V value, int slot, int slots) {
    @Nullable T[] kept = values;
    if (kept.length == 0) {
      if (--missesToGo > 0) {
        return value;
      }
      missesToGo = slots;
      kept = Arrays.copyOf(kept, slots);
      values = kept;
      FILLED.put(this, slots);
    }
    kept[slot] = value;
    return value;
  }

  private static void makeWay(RemovalNotification<Memo<?>, Integer> removal) {
    Memo<?> memo = removal.getKey();
    if (memo != null && removal.wasEvicted()) {
      memo.empty();
    }
  }

  private void empty() {
    values = Arrays.copyOf(values, 0);
  }
}
