package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.spi.Places;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Places of one board as a bit for each, by the numbers of its {@link Topology}. */
public final class PlaceSet<P extends Place> extends AbstractSet<P> implements Places<P> {
  private final Topology places;
  private final long[] words;

  // Kept for sets that last, as those of a terrain do. Threads may race to make them.
  private @Nullable PlaceSet<Corner> corners;
  private @Nullable PlaceSet<Side> sides;

  /** Takes over the words, which are as many as {@link Topology#emptySet} has. */
  public PlaceSet(Topology places, long[] words) {
    this.places = places;
    this.words = words;
  }

  /** Returns the set of some places, which must be on the board. */
  public static <P extends Place> PlaceSet<P> of(Topology places, Collection<? extends P> members) {
    long[] words = places.emptySet();
    for (Place place : members) {
      Bits.set(words, 0, places.numberOf(place));
    }
    return new PlaceSet<>(places, words);
  }

  /** Returns the hexes whose numbers among hexes pass a test. */
  public static PlaceSet<Hex> ofHexes(Topology places, IntPredicate test) {
    long[] words = places.emptySet();
    for (int hex = 0; hex < places.hexes; hex++) {
      Bits.set(words, 0, places.firstHex() + hex, test.test(hex));
    }
    return new PlaceSet<>(places, words);
  }

  /** Returns a set that a variant hands back, which must be of a board's shape. */
  public static <P extends Place> PlaceSet<P> cast(Topology places, Places<P> set) {
    PlaceSet<P> own = (PlaceSet<P>) set;
    checkArgument(own.isOf(places), "the places are of another board");
    return own;
  }

  /** Returns whether the places are of a board with some shape. */
  public boolean isOf(Topology board) {
    return places.hasShapeOf(board);
  }

  /** Returns one word of the set of its hexes' own numbers. */
  public long hexWord(int word) {
    int first = places.firstHex() + word * Long.SIZE;
    int next = first / Long.SIZE + 1;
    return words[next - 1] >>> first | (next < words.length ? words[next] << 1 << ~first : 0);
  }

  /** Returns the words, only to be read. */
  public long[] words() {
    return words;
  }

  public boolean has(int place) {
    return Bits.get(words, 0, place);
  }

  /** Returns the first place number from one on, or -1. */
  public int next(int from) {
    return Bits.next(words, from);
  }

  boolean isWithin(int first, int count) {
    return next(0) >= first && next(first + count) < 0;
  }

  @Override
  public PlaceSet<P> and(Places<P> other) {
    long[] others = cast(places, other).words;
    long[] result = new long[words.length];
    for (int word = 0; word < result.length; word++) {
      result[word] = words[word] & others[word];
    }
    return new PlaceSet<>(places, result);
  }

  @Override
  public PlaceSet<P> or(Places<P> other) {
    long[] others = cast(places, other).words;
    long[] result = new long[words.length];
    for (int word = 0; word < result.length; word++) {
      result[word] = words[word] | others[word];
    }
    return new PlaceSet<>(places, result);
  }

  @Override
  public PlaceSet<P> minus(Places<P> other) {
    long[] others = cast(places, other).words;
    long[] result = new long[words.length];
    for (int word = 0; word < result.length; word++) {
      result[word] = words[word] & ~others[word];
    }
    return new PlaceSet<>(places, result);
  }

  @Override
  public PlaceSet<P> with(P place) {
    return changed(places.numberOf(place), true);
  }

  @Override
  public PlaceSet<P> without(P place) {
    return contains(place) ? changed(places.find(place), false) : this;
  }

  private PlaceSet<P> changed(int place, boolean member) {
    long[] result = words.clone();
    Bits.set(result, 0, place, member);
    return new PlaceSet<>(places, result);
  }

  @Override
  public PlaceSet<P> filter(Predicate<? super P> test) {
    long[] result = words.clone();
    for (int place = next(0); place >= 0; place = next(place + 1)) {
      Bits.set(result, 0, place, test.test(member(place)));
    }
    return new PlaceSet<>(places, result);
  }

  @Override
  public boolean meets(Places<P> other) {
    return overlaps(cast(places, other));
  }

  /** Returns whether another set of this board, of any sort, shares a place. */
  public boolean overlaps(PlaceSet<?> other) {
    long[] others = other.words;
    long shared = 0;
    for (int word = 0; word < others.length; word++) {
      shared |= words[word] & others[word];
    }
    return shared != 0;
  }

  @Override
  public PlaceSet<Corner> corners() {
    PlaceSet<Corner> known = corners;
    if (known == null) {
      known = around(places.surroundings().corners);
      corners = known;
    }
    return known;
  }

  @Override
  public PlaceSet<Side> sides() {
    PlaceSet<Side> known = sides;
    if (known == null) {
      known = around(places.surroundings().sides);
      sides = known;
    }
    return known;
  }

  @Override
  public PlaceSet<Hex> hexes() {
    return around(places.surroundings().hexes);
  }

  private <Q extends Place> PlaceSet<Q> around(Surroundings.Table touching) {
    return new PlaceSet<>(places, touching.around(words));
  }

  @SuppressWarnings("unchecked") // Only places of the set's sort have their bit.
  private P member(int place) {
    return (P) places.place(place);
  }

  @Override
  public boolean contains(@Nullable Object other) {
    int place = other instanceof Place name ? places.find(name) : -1;
    return place >= 0 && has(place);
  }

  @Override
  public boolean isEmpty() {
    return next(0) < 0;
  }

  @Override
  public int size() {
    int size = 0;
    for (long word : words) {
      size += Long.bitCount(word);
    }
    return size;
  }

  @Override
  public Iterator<P> iterator() {
    return new Iterator<>() {
      private int place = PlaceSet.this.next(0);

      @Override
      public boolean hasNext() {
        return place >= 0;
      }

      @Override
      public P next() {
        if (place < 0) {
          throw new NoSuchElementException();
        }
        P member = member(place);
        place = PlaceSet.this.next(place + 1);
        return member;
      }
    };
  }
}
