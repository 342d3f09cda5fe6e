package io.github.catanengine.cards;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts of the kinds that variants add, as a chain in the kinds' order with no count of 0. A game
 * has few such kinds, so a walk along it beats a map, and a change shares the links behind it.
 */
record AddedCards(@Nullable Link first) {
  static final AddedCards NONE = new AddedCards(null);

  record Link(Resource kind, int count, @Nullable Link next) {}

  boolean isEmpty() {
    return first == null;
  }

  long size() {
    long size = 0;
    for (Link link = first; link != null; link = link.next) {
      size += link.count;
    }
    return size;
  }

  int count(Resource kind) {
    for (Link link = first; link != null; link = link.next) {
      if (link.kind.equals(kind)) {
        return link.count;
      }
    }
    return 0;
  }

  List<Resource> kinds() {
    ImmutableList.Builder<Resource> kinds = ImmutableList.builder();
    for (Link link = first; link != null; link = link.next) {
      kinds.add(link.kind);
    }
    return kinds.build();
  }

  boolean contains(AddedCards other) {
    for (Link link = other.first; link != null; link = link.next) {
      if (count(link.kind) < link.count) {
        return false;
      }
    }
    return true;
  }

  AddedCards with(int count, Resource kind) {
    return count == count(kind) ? this : new AddedCards(with(first, count, kind));
  }

  private static @Nullable Link with(@Nullable Link link, int count, Resource kind) {
    if (link != null && link.kind.compareTo(kind) < 0) {
      return new Link(link.kind, link.count, with(link.next, count, kind));
    }
    Link rest = link != null && link.kind.equals(kind) ? link.next : link;
    return count == 0 ? rest : new Link(kind, count, rest);
  }
}
