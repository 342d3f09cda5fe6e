package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers every combination of an action's fields as digits do, the last field counting fastest.
 */
public final class FieldNumbering<A extends Action> extends KeptActions implements Numbering<A> {
  /** Keeps the moves of a game within an int. */
  private static final int MOST_FORMS = 1 << 24;

  private static final int MOST_KEPT = 1 << 12;

  private final Codec<A> codec;
  private final int seats;

  /** For each digit, its field and that field's values. The player is no digit. */
  private final int[] fields;

  private final Domain[] domains;
  private final int size;

  public FieldNumbering(Parts parts, Codec<A> codec) {
    this(parts, codec, IntStream.range(1, codec.fields().size()).toArray());
  }

  /** Takes the fields as digits in another order. */
  public FieldNumbering(Parts parts, Codec<A> codec, int... fields) {
    checkArgument(canNumber(parts, codec), "the fields of %s cannot be listed", codec.name());
    this.codec = codec;
    this.seats = parts.players().size();
    this.fields = fields;
    this.domains =
        Arrays.stream(fields)
            .mapToObj(field -> Domain.of(parts, codec.fields().get(field).form()).orElseThrow())
            .toArray(Domain[]::new);
    this.size = Arrays.stream(domains).mapToInt(Domain::size).reduce(1, Math::multiplyExact);
  }

  private FieldNumbering(FieldNumbering<A> model, Domain[] domains) {
    this.codec = model.codec;
    this.seats = model.seats;
    this.fields = model.fields;
    this.domains = domains;
    this.size = model.size;
  }

  @Override
  public Numbering<A> seating(Parts parts) {
    Domain[] seated = domains.clone();
    for (int digit = 0; digit < fields.length; digit++) {
      Form<?> form = codec.fields().get(fields[digit]).form();
      if (Rotation.namesPlayers(form)) {
        seated[digit] = Domain.of(parts, form).orElseThrow();
      }
    }
    return new FieldNumbering<>(this, Arrays.equals(seated, domains) ? domains : seated);
  }

  /** Returns whether each field has values that can be counted, and together not too many. */
  static boolean canNumber(Parts parts, Codec<?> codec) {
    double forms = 1;
    for (Field<?, ?> field : Iterables.skip(codec.fields(), 1)) {
      forms *= Domain.of(parts, field.form()).map(Domain::size).orElse(Integer.MAX_VALUE);
    }
    return forms <= MOST_FORMS;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  @SuppressWarnings("unchecked") // Only what the codec made is kept.
  public A form(Player player, int index) {
    if (size > MOST_KEPT) {
      return make(player, index);
    }
    int slot = player.seat() * size + index;
    Action form = kept(slot);
    return form != null ? (A) form : keep(make(player, index), slot, seats * size);
  }

  /** Makes a form anew. */
  A make(Player player, int index) {
    Object[] parts = new Object[1 + fields.length];
    parts[0] = player;
    for (int digit = fields.length - 1, rest = index; digit >= 0; digit--) {
      parts[fields[digit]] = domains[digit].get(rest % domains[digit].size());
      rest /= domains[digit].size();
    }
    return codec.create(Arrays.asList(parts));
  }

  @Override
  public int indexOf(A action) {
    int index = 0;
    for (int digit = 0; digit < fields.length; digit++) {
      int value = domains[digit].indexOf(codec.fields().get(fields[digit]).get(action));
      if (value < 0) {
        return Catalogue.NONE;
      }
      index = index * domains[digit].size() + value;
    }
    return index;
  }

  /**
   * Returns the number of the form that would have place number 0 in one field.
   *
   * @param field which of the fields after the player has one of the places
   * @param others the values of all the other fields
   */
  public int offsetOf(int field, PlaceSet<?> places, Object[] others) {
    checkArgument(others.length == fields.length - 1, "%s has other fields", codec.name());
    int index = 0;
    for (int digit = 0, next = 0; digit < fields.length; digit++) {
      index =
          index * domains[digit].size()
              + (digit == field
                  ? offsetOf(domains[digit], places)
                  : valueOf(domains[digit], others[next++]));
    }
    return index;
  }

  private int offsetOf(Domain domain, PlaceSet<?> places) {
    Domain present = domain instanceof Domain.OrNothing optional ? optional.present() : domain;
    if (present instanceof Domain.Sites sites && places.isWithin(sites.first(), sites.size())) {
      return domain.size() - sites.size() - sites.first();
    }
    throw new IllegalArgumentException(codec.name() + " has no field there for " + places);
  }

  private int valueOf(Domain domain, Object part) {
    int value = domain.indexOf(part);
    checkArgument(value >= 0, "no %s is listed with %s", codec.name(), part);
    return value;
  }

  /** Returns how far apart forms are whose first fields follow each other. */
  public int firstStride() {
    return size / domains[0].size();
  }
}
