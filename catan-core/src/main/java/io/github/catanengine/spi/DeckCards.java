package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * The cards of a deck as they come in the box.
 *
 * @param all every copy, kind by kind
 * @param faceUp the kinds that are never in a hand or in the queue
 */
record DeckCards<T>(
    ImmutableList<T> all,
    ImmutableSet<T> faceUp,
    ImmutableBiMap<T, String> names,
    ImmutableMap<T, Outcome> outcomes) {
  /** The stock, the hands and the queue's positions share the bits of a long. */
  static final int MOST = 48;

  static <T> DeckCards<T> of(List<T> cards, ImmutableSet<T> faceUp) {
    checkArgument(
        !cards.isEmpty() && cards.size() <= MOST,
        "a deck has 1 to %s cards, not %s",
        MOST,
        cards.size());
    checkArgument(cards.containsAll(faceUp), "the deck does not have all of %s", faceUp);
    ImmutableMap<T, Outcome> outcomes = Maps.toMap(cards, Bag::spell);
    return new DeckCards<>(
        ImmutableList.copyOf(ImmutableMultiset.copyOf(cards)),
        faceUp,
        ImmutableBiMap.copyOf(Maps.transformValues(outcomes, o -> Words.checkName(o.toString()))),
        outcomes);
  }

  String name(T card) {
    return outcome(card).toString();
  }

  Outcome outcome(T card) {
    Outcome outcome = outcomes.get(card);
    checkArgument(outcome != null, "the deck has no %s", card);
    return outcome;
  }

  T named(String name) {
    T card = names.inverse().get(name);
    checkArgument(card != null, "the deck has no %s", name);
    return card;
  }

  /** Returns some cards, kind by kind, with one more. */
  List<T> plus(List<T> cards, T card) {
    List<T> more = new ArrayList<>(cards);
    int rank = all.indexOf(card);
    int at = cards.size();
    while (at > 0 && all.indexOf(cards.get(at - 1)) > rank) {
      at--;
    }
    more.add(at, card);
    return ImmutableList.copyOf(more);
  }

  /** Returns some cards without one of them. */
  List<T> minus(List<T> cards, T card, Object where) {
    List<T> fewer = new ArrayList<>(cards);
    if (!fewer.remove(card)) {
      throw new IllegalArgumentException(where + " has no " + name(card));
    }
    return ImmutableList.copyOf(fewer);
  }

  /** Returns some cards kind by kind. */
  List<T> sorted(List<T> cards) {
    return ImmutableList.sortedCopyOf((a, b) -> all.indexOf(a) - all.indexOf(b), cards);
  }
}
