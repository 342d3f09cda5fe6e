package io.github.catanengine.internal.ruleset;

import com.google.common.collect.Lists;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.spi.Form;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The values that a field of an action can be listed with, numbered from 0. */
sealed interface Domain {
  int size();

  Object get(int index);

  /** Returns a value's number, or -1. */
  int indexOf(Object value);

  /** Returns the domain of a form, if its values can be counted. Cards come one at a time. */
  static Optional<Domain> of(Parts parts, Form<?> form) {
    Topology places = parts.places();
    return switch (form.kind()) {
      case CORNER -> Optional.of(new Sites(places, 0, places.corners));
      case SIDE -> Optional.of(new Sites(places, places.corners, places.sides));
      case HEX -> Optional.of(new Sites(places, places.firstHex(), places.hexes));
      case FLAG, SWITCH -> values(List.of(false, true));
      case CHOICE -> values(form.words().values());
      case PLAYER -> values(parts.owners());
      case RESOURCE -> values(parts.resources());
      case CARDS -> values(Lists.transform(parts.resources(), Cards::of));
      case DEVELOPMENT_CARD -> values(parts.developmentCards());
      case PIECE -> values(parts.pieces());
      case TERRAIN -> values(parts.terrains());
      case HARBOR -> values(Harbors.of(parts.resources()));
      case OPTIONAL -> of(parts, form.element().orElseThrow()).map(OrNothing::new);
      default -> Optional.empty();
    };
  }

  private static Optional<Domain> values(Collection<?> all) {
    return Optional.of(new Values(new Kinds<>("value", List.<Object>copyOf(all))));
  }

  /** Some values, in their order. */
  record Values(Kinds<Object> all) implements Domain {
    @Override
    public int size() {
      return all.size();
    }

    @Override
    public Object get(int index) {
      return all.get(index);
    }

    @Override
    public int indexOf(Object value) {
      return all.find(value);
    }
  }

  /** The places of one sort, whose numbers on the board follow each other. */
  record Sites(Topology places, int first, int size) implements Domain {
    @Override
    public Object get(int index) {
      return places.place(first + index);
    }

    @Override
    public int indexOf(Object value) {
      int index = value instanceof Place place ? places.find(place) - first : -1;
      return index >= 0 && index < size ? index : -1;
    }
  }

  /** Nothing, and then the values of another domain. */
  record OrNothing(Domain present) implements Domain {
    @Override
    public int size() {
      return 1 + present.size();
    }

    @Override
    public Object get(int index) {
      return index == 0 ? Optional.empty() : Optional.of(present.get(index - 1));
    }

    @Override
    public int indexOf(Object value) {
      Optional<?> optional = value instanceof Optional<?> given ? given : Optional.of(value);
      if (optional.isEmpty()) {
        return 0;
      }
      int index = present.indexOf(optional.get());
      return index < 0 ? -1 : index + 1;
    }
  }
}
