package io.github.catanengine.internal.ruleset;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The first seat's moves, as another seat would make them if the whole table turned with it. */
public final class Rotation {
  private final Ruleset rules;
  private final int seat;

  private Rotation(Ruleset rules, int seat) {
    this.rules = rules;
    this.seat = seat;
  }

  /**
   * Returns a seat's move for each of the first seat's: a permutation. A verb stays as it is if its
   * listed forms are not alike for the two, as when they all name one and the same player.
   */
  public static int[] of(Ruleset rules, int seat) {
    Rotation rotation = new Rotation(rules, seat);
    int[] moves = IntStream.range(0, rules.catalogue.size()).toArray();
    for (Verb<?> verb : rules.catalogue.verbs()) {
      if (verb.codec().fields().stream().skip(1).anyMatch(field -> namesPlayers(field.form()))) {
        int[] forms = rotation.forms(verb);
        if (Arrays.stream(forms).filter(form -> form != Catalogue.NONE).distinct().count()
            == forms.length) {
          int first = rules.catalogue.first(verb);
          IntStream.range(0, forms.length).forEach(i -> moves[first + i] = first + forms[i]);
        }
      }
    }
    return moves;
  }

  static boolean namesPlayers(Form<?> form) {
    return form.kind() == Form.Kind.PLAYER
        || form.element().filter(Rotation::namesPlayers).isPresent();
  }

  private <A extends Action> int[] forms(Verb<A> verb) {
    Numbering<A> numbering = rules.catalogue.numbering(verb);
    List<Field<A, ?>> fields = verb.codec().fields();
    return IntStream.range(0, numbering.size())
        .mapToObj(form -> numbering.form(rules.player(0), form))
        .map(action -> fields.stream().map(field -> turned(field.get(action))).toList())
        .mapToInt(parts -> numbering.indexOf(verb.codec().create(parts)))
        .toArray();
  }

  private Object turned(Object part) {
    if (part instanceof Player player && player.seat() < rules.seats) {
      return rules.player((player.seat() + seat) % rules.seats);
    } else if (part instanceof Optional<?> optional) {
      return optional.map(this::turned);
    }
    return part instanceof List<?> list ? list.stream().map(this::turned).toList() : part;
  }
}
