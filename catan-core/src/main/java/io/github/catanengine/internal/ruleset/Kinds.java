package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import java.util.Collection;
import java.util.List;

/** The kinds of one sort of component in a game, numbered with the base game's first. */
public final class Kinds<T> {
  private final String what;
  private final ImmutableList<T> all;
  private final Object[] array;

  /** Where a kind most likely is, by its identity: variants look their constants up in a step. */
  private final byte[] byIdentity;

  public Kinds(String what, Collection<T> all) {
    this.what = what;
    this.all = ImmutableList.copyOf(all);
    this.array = all.toArray();
    this.byIdentity = new byte[8 * Integer.highestOneBit(array.length + 1)];
    for (int i = 0; i < Math.min(array.length, Byte.MAX_VALUE); i++) {
      byIdentity[System.identityHashCode(array[i]) & (byIdentity.length - 1)] = (byte) i;
    }
  }

  public ImmutableList<T> all() {
    return all;
  }

  public int size() {
    return array.length;
  }

  @SuppressWarnings("unchecked") // The array mirrors the list.
  public T get(int index) {
    return (T) array[index];
  }

  /** Returns the kind's number, or -1 if the game does not have it. */
  public int find(T kind) {
    int guess = byIdentity[System.identityHashCode(kind) & (byIdentity.length - 1)];
    return guess < array.length && array[guess] == kind ? guess : search(kind);
  }

  private int search(T kind) {
    for (int i = array.length - 1; i >= 0; i--) {
      if (array[i] == kind) {
        return i;
      }
    }
    return all.indexOf(kind);
  }

  /** Returns the number of a kind that the game must have. */
  public int indexOf(T kind) {
    int index = find(kind);
    if (index < 0) {
      throw new IllegalArgumentException(absence(kind));
    }
    return index;
  }

  /** Says that the game does not have a kind, and which it has. */
  public String absence(T kind) {
    return "this game has no such " + what + ": " + kind + "; it has " + Words.list(all);
  }

  /** Returns the kind that prints as a word, in any letter case. */
  public T named(String word) {
    List<String> names = Lists.transform(all, String::valueOf);
    return get(names.indexOf(Choices.word(what, word, names)));
  }
}
