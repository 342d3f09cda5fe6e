package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers every combination of an action's fields as digits do, the last field counting fastest.
 */
public final class FieldNumbering<A extends Action> implements Numbering<A> {
  /** Keeps the moves of a game within an int. */
  private static final int MOST_FORMS = 1 << 24;

  private static final int MOST_KEPT = 1 << 12;

  private final Codec<A> codec;
  private final int seats;

  /** For each digit, its field and that field's values. The player is no digit. */
  private final int[] fields;

  private final Domain[] domains;
  private final int size;

  /** The forms made so far. Threads may race to make the array or a form. */
  private @Nullable Action @Nullable [] made;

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
  @SuppressWarnings("unchecked") // The array holds only what the codec made.
  public A form(Player player, int index) {
    if (size > MOST_KEPT) {
      return make(player, index);
    }
    @Nullable Action[] kept = made;
    if (kept == null) {
      kept = new Action[seats * size];
      made = kept;
    }
    Action form = kept[player.seat() * size + index];
    if (form == null) {
      form = make(player, index);
      kept[player.seat() * size + index] = form;
    }
    return (A) form;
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

  /** Returns what to add to the number of any place of a set for the form that ends with it. */
  public int offsetOf(PlaceSet<?> last, Object[] before) {
    checkArgument(before.length == fields.length - 1, "%s has other fields", codec.name());
    int index = 0;
    for (int digit = 0; digit < before.length; digit++) {
      int value = domains[digit].indexOf(before[digit]);
      checkArgument(value >= 0, "no %s is listed with %s", codec.name(), before[digit]);
      index = index * domains[digit].size() + value;
    }
    Domain end = domains[before.length];
    Domain present = end instanceof Domain.OrNothing optional ? optional.present() : end;
    if (present instanceof Domain.Sites sites && last.isWithin(sites.first(), sites.size())) {
      return (index + 1) * end.size() - sites.size() - sites.first();
    }
    throw new IllegalArgumentException(codec.name() + " does not end with one of " + last);
  }
}
