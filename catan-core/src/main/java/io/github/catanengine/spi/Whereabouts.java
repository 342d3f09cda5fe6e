package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableLongArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * What one viewer knows of a deck: for each card, the {@linkplain DeckLayout places} where it may
 * be. Of a layout it reads the sizes alone, unless a method says otherwise.
 *
 * @param places for each copy its places, as bits, ascending within a kind. A card that lies face
 *     up has none
 */
record Whereabouts<T>(DeckCards<T> cards, ImmutableLongArray places) {
  static <T> Whereabouts<T> allInStock(DeckCards<T> cards) {
    long[] places = new long[cards.all().size()];
    Arrays.fill(places, bit(DeckLayout.STOCK));
    return of(cards, places);
  }

  static <T> Whereabouts<T> of(DeckCards<T> cards, long[] places) {
    for (int first = 0, end; first < places.length; first = end) {
      end = cards.all().lastIndexOf(cards.all().get(first)) + 1;
      Arrays.sort(places, first, end);
    }
    return new Whereabouts<>(cards, ImmutableLongArray.copyOf(places));
  }

  static long bit(int place) {
    return place == DeckLayout.NOWHERE ? 0 : 1L << place;
  }

  /** Returns what is known once a card, seen or not, has gone from one place to another. */
  Whereabouts<T> moved(Optional<T> seen, int from, int to, DeckLayout<T> after) {
    long[] next = places.toArray();
    if (seen.isPresent()) {
      next[single(next, seen.get(), from)] = bit(to);
    } else {
      for (int copy = 0; copy < next.length; copy++) {
        if ((next[copy] & bit(from)) != 0 && !cards.faceUp().contains(cards.all().get(copy))) {
          next[copy] |= bit(to);
        }
      }
    }
    if (from == after.front()) {
      long ahead = bit(from) - 1;
      Arrays.setAll(next, copy -> (next[copy] & ahead) | ((next[copy] >>> 1) & ~ahead));
    }
    return narrowed(next, after);
  }

  /** Returns what is known once the true cards in a place have been seen. */
  Whereabouts<T> saw(int place, DeckLayout<T> truth) {
    long[] next = places.toArray();
    int[] found = truth.cardsIn(place).stream().mapToInt(c -> single(next, c, place)).toArray();
    Arrays.setAll(next, copy -> next[copy] & ~bit(place));
    Arrays.stream(found).forEach(copy -> next[copy] = bit(place));
    return narrowed(next, truth);
  }

  /**
   * Takes out a copy of a card that is in a place. It may in truth have been another copy, which
   * may therefore now be wherever this one might have been.
   */
  private int single(long[] next, T card, int place) {
    int first = cards.all().indexOf(card);
    int end = cards.all().lastIndexOf(card) + 1;
    int taken = -1;
    for (int copy = first; copy < end; copy++) {
      if ((next[copy] & bit(place)) != 0
          && (taken < 0 || Long.bitCount(next[copy]) < Long.bitCount(next[taken]))) {
        taken = copy;
      }
    }
    checkArgument(taken >= 0, "%s is known to be elsewhere", cards.name(card));
    long its = next[taken];
    next[taken] = 0;
    long[] before = next.clone();
    for (int copy = first; copy < end; copy++) {
      boolean standsForOthers = copy == first || before[copy] != before[copy - 1];
      if ((next[copy] & bit(place)) != 0 && standsForOthers) {
        next[copy] |= its;
      }
    }
    return taken;
  }

  /**
   * Keeps the places that some whole arrangement gives a card. Given one arrangement, a card can go
   * to another place exactly if a chain of such moves leads from there back to its own.
   */
  private Whereabouts<T> narrowed(long[] next, DeckLayout<T> layout) {
    int[] placeOf = slots(layout);
    int[] copyIn = Matching.of(allowed(next, placeOf), placeOf.length).orElseThrow(this::misfit);
    long[] reach = new long[layout.places()];
    for (int slot = 0; slot < placeOf.length; slot++) {
      reach[placeOf[slot]] |= next[copyIn[slot]];
    }
    for (int via = 0; via < reach.length; via++) {
      for (int place = 0; place < reach.length; place++) {
        reach[place] |= (reach[place] & bit(via)) != 0 ? reach[via] : 0;
      }
    }
    long[] kept = new long[next.length];
    for (int slot = 0; slot < placeOf.length; slot++) {
      for (int place = 0; place < reach.length; place++) {
        if ((reach[place] & bit(placeOf[slot])) != 0) {
          kept[copyIn[slot]] |= next[copyIn[slot]] & bit(place);
        }
      }
    }
    return of(cards, kept);
  }

  /** Returns the cards that are certain to be in a place, kind by kind. */
  List<T> certainIn(int place, DeckLayout<T> layout) {
    long possible = places.stream().filter(some -> (some & bit(place)) != 0).count();
    ImmutableList.Builder<T> certain = ImmutableList.builder();
    for (int first = 0, end; first < places.length(); first = end) {
      T card = cards.all().get(first);
      int here = 0;
      long others = possible;
      for (end = first; end < places.length() && cards.all().get(end).equals(card); end++) {
        here += places.get(end) == bit(place) ? 1 : 0;
        others -= places.get(end) >>> place & 1;
      }
      for (long left = Math.max(here, layout.size(place) - others); left > 0; left--) {
        certain.add(card);
      }
    }
    return certain.build();
  }

  /** Returns a whole layout that may be the true one. */
  DeckLayout<T> deal(DeckLayout<T> layout, RandomGenerator random) {
    int[] placeOf = slots(layout);
    int[] copyIn =
        Matching.atRandom(allowed(places.toArray(), placeOf), placeOf.length, random)
            .orElseThrow(this::misfit);
    return layout.with(
        place -> {
          List<T> dealt = new ArrayList<>();
          for (int slot = 0; slot < placeOf.length; slot++) {
            if (placeOf[slot] == place) {
              dealt.add(cards.all().get(copyIn[slot]));
            }
          }
          return cards.sorted(dealt);
        });
  }

  /** Returns whether the cards that a layout shows may be where it has them. */
  boolean allows(DeckLayout<T> layout) {
    int[] placeOf = slots(layout);
    long[] allowed = allowed(places.toArray(), placeOf);
    for (int place = 0, slot = 0; place < layout.places(); slot += layout.size(place++)) {
      List<T> shown = layout.cardsIn(place);
      for (int i = 0; i < shown.size(); i++) {
        for (int copy = 0; copy < allowed.length; copy++) {
          allowed[copy] &= cards.all().get(copy).equals(shown.get(i)) ? -1 : ~bit(slot + i);
        }
      }
    }
    return places.stream().filter(some -> some != 0).count() == placeOf.length
        && Matching.of(allowed, placeOf.length).isPresent();
  }

  /** Returns the place of each slot, of which a place has one for each of its cards. */
  private static int[] slots(DeckLayout<?> layout) {
    int[] placeOf = new int[DeckCards.MOST];
    int count = 0;
    for (int place = 0; place < layout.places(); place++) {
      Arrays.fill(placeOf, count, count + layout.size(place), place);
      count += layout.size(place);
    }
    return Arrays.copyOf(placeOf, count);
  }

  private static long[] allowed(long[] places, int[] placeOf) {
    long[] allowed = new long[places.length];
    for (int copy = 0; copy < places.length; copy++) {
      for (int slot = 0; slot < placeOf.length; slot++) {
        allowed[copy] |= (places[copy] >>> placeOf[slot] & 1) << slot;
      }
    }
    return allowed;
  }

  private IllegalArgumentException misfit() {
    return new IllegalArgumentException("no arrangement of the cards fits what is known of them");
  }
}
