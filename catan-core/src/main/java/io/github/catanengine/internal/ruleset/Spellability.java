package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.List;
import java.util.Set;

/** Whether a record can spell an added action, and the action index number it. */
final class Spellability {
  private Spellability() {}

  static void check(Verb<?> verb, Numbering<?> forms, List<Player> players) {
    String name = verb.codec().name();
    if (forms instanceof ListedForms<?> listed) {
      checkArgument(
          players.stream().allMatch(player -> listed.fit(player, verb.type())),
          "%s: list equally many of each player's own %s actions",
          verb.variant(),
          name);
    }
    List<? extends Field<?, ?>> fields = verb.codec().fields();
    checkArgument(
        !fields.isEmpty() && fields.get(0).form().kind() == Form.Kind.PLAYER,
        "%s: the first field of %s must be Field.player()",
        verb.variant(),
        name);
    for (int i = 1; i < fields.size(); i++) {
      boolean last = fields.stream().skip(i + 1L).allMatch(Spellability::isSwitch);
      checkArgument(
          fitsOnALine(fields.get(i).form(), last) && !runsOn(fields.get(i - 1), fields.get(i)),
          "%s: a record cannot spell the field %s of %s",
          verb.variant(),
          fields.get(i).name(),
          name);
    }
  }

  private static boolean isSwitch(Field<?, ?> field) {
    return field.form().kind() == Form.Kind.SWITCH;
  }

  /** Nothing but a keyword shows where one list of cards ends and the next begins. */
  private static boolean runsOn(Field<?, ?> field, Field<?, ?> next) {
    return innermost(field.form()) == Form.Kind.CARDS
        && next.keyword().isEmpty()
        && innermost(next.form()) == Form.Kind.CARDS;
  }

  private static Form.Kind innermost(Form<?> form) {
    return form.element().map(Spellability::innermost).orElse(form.kind());
  }

  private static boolean fitsOnALine(Form<?> form, boolean last) {
    return switch (form.kind()) {
      case COMPOUND, OUTCOME, PLACE, PHASE, STEP, COUNTER, MARKER -> false;
      case PILE, TURN, PLACED_PIECE, OFFER -> false;
      case OPTIONAL, LIST -> {
        Form<?> element = form.element().orElseThrow();
        boolean runsOn = form.kind() == Form.Kind.LIST && element.kind() == Form.Kind.CARDS;
        yield (last || !form.words().isEmpty())
            && !runsOn
            && element.kind() != Form.Kind.SWITCH
            && fitsOnALine(element, false);
      }
      default -> true;
    };
  }

  /** Adds the words of an action's line that could be taken for a player's name. */
  static void addWords(Codec<?> codec, Set<String> words) {
    words.add(codec.name());
    for (Field<?, ?> field : codec.fields()) {
      field.keyword().ifPresent(words::add);
      if (field.form().kind() == Form.Kind.OPTIONAL) {
        words.addAll(field.form().words().keySet());
      } else if (isSwitch(field)) {
        words.add(Words.fold(field.name()));
      }
    }
  }
}
