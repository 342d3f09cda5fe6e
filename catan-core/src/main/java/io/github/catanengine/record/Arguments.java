package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Spells the fields that follow an action's verb, each by its form. */
final class Arguments {
  private static final List<String> FLAGS = List.of("true", "false");
  private static final int LONGEST_WORD = 64;

  private final Vocabulary words;

  Arguments(Vocabulary words) {
    this.words = words;
  }

  /** Takes one field, given the one after it if there is one. */
  Object read(Line line, Field<?, ?> field, @Nullable Field<?, ?> following) {
    Form<?> form = field.form();
    if (form.kind() == Form.Kind.SWITCH) {
      return line.skip(Words.fold(field.name()));
    } else if (!line.hasArgument() || isSwitch(line.peek(), following)) {
      if (field.fallback().isPresent()) {
        return field.fallback().get();
      } else if (form.kind() == Form.Kind.LIST) {
        return List.of();
      } else if (form.kind() == Form.Kind.OPTIONAL && form.words().isEmpty()) {
        return Optional.empty();
      }
    }
    field.keyword().ifPresent(line::expect);
    return read(line, form, following);
  }

  private static boolean isSwitch(String word, @Nullable Field<?, ?> field) {
    return field != null
        && field.form().kind() == Form.Kind.SWITCH
        && word.equals(Words.fold(field.name()));
  }

  /** Takes one value that is no action's field. */
  Object read(Line line, Form<?> form) {
    boolean leftOut = form.kind() == Form.Kind.OPTIONAL && form.words().isEmpty();
    return leftOut && !line.hasArgument() ? Optional.empty() : read(line, form, null);
  }

  private Object read(Line line, Form<?> form, @Nullable Field<?, ?> following, String... others) {
    return switch (form.kind()) {
      case NUMBER -> line.integer("a number");
      case FLAG -> Boolean.parseBoolean(line.choice("flag", FLAGS));
      case COUNT -> line.count("a count");
      case WORD -> words.meaning(name(line, "a name"));
      case CHOICE -> requireNonNull(form.words().get(choice(line, form.words().keySet())));
      case PLAYER -> words.owners.read(line, others);
      case HEX -> words.place(line, Hex.class);
      case CORNER -> words.place(line, Corner.class);
      case SIDE -> words.place(line, Side.class);
      case RESOURCE -> resource(line, others);
      case CARDS -> cards(line, following);
      case DEVELOPMENT_CARD -> words.developmentCards.read(line, others);
      case PIECE -> words.pieces.read(line, others);
      case TERRAIN -> words.terrains.read(line, others);
      case HARBOR -> words.harbor(line);
      case AWARD -> words.awards.read(line, others);
      case OPTIONAL -> optional(line, form, following);
      case LIST -> list(line, form.element().orElseThrow());
      default -> throw new IllegalStateException("no line holds " + form.kind());
    };
  }

  /** Takes one of some words, or a synonym of one. */
  String choice(Line line, Collection<String> valid) {
    String word = line.peek();
    if (!valid.contains(word) && valid.contains(words.meaning(word))) {
      line.skip(word);
      return words.meaning(word);
    }
    return line.choice("word", valid);
  }

  /** Takes lower-case words joined by hyphens. */
  private static String name(Line line, String what) {
    String word = Words.fold(line.word(what));
    checkArgument(word.length() <= LONGEST_WORD, "%s is too long for a name", Choices.quote(word));
    return Words.checkName(word);
  }

  private Object resource(Line line, String... others) {
    checkArgument(!Line.isCount(line.peek()), "write the resource here without a count");
    return words.resources.read(line, others);
  }

  /** Cards have no end mark, so the field after them decides where they stop. */
  private Object cards(Line line, @Nullable Field<?, ?> following) {
    if (following == null) {
      return words.cards(line);
    } else if (following.keyword().isPresent()) {
      String keyword = following.keyword().get();
      return words.cards(line, rest -> !rest.peek().equals(keyword), keyword);
    }
    // Written cards all have counts, so a bare resource is the next field's if that could take it.
    Form<?> next = following.form().element().orElse(following.form());
    boolean countsOnly = next.kind() == Form.Kind.RESOURCE || next.kind() == Form.Kind.WORD;
    return words.cards(
        line, rest -> words.atCard(rest) && (!countsOnly || Line.isCount(rest.peek())));
  }

  private Optional<Object> optional(Line line, Form<?> form, @Nullable Field<?, ?> following) {
    String[] absent = form.words().keySet().toArray(new String[0]);
    return absent.length > 0 && line.skip(absent[0])
        ? Optional.empty()
        : Optional.of(read(line, form.element().orElseThrow(), following, absent));
  }

  private List<Object> list(Line line, Form<?> element) {
    List<Object> items = new ArrayList<>();
    while (line.hasArgument()) {
      items.add(read(line, element, null));
      line.skipComma();
    }
    return List.copyOf(items);
  }

  /** Adds one field of an action to its line, with places as some board spells them. */
  static <A> void write(
      StringJoiner line, Field<A, ?> field, A action, UnaryOperator<Place> board) {
    Object value = field.get(action);
    List<String> words = new ArrayList<>();
    if (field.form().kind() != Form.Kind.SWITCH) {
      spell(words, field.form(), value, board);
    } else if (value.equals(true)) {
      words.add(Words.fold(field.name()));
    }
    if (!words.isEmpty() || !field.fallback().map(value::equals).orElse(true)) {
      field.keyword().ifPresent(line::add);
    }
    words.forEach(line::add);
  }

  private static void spell(
      List<String> words, Form<?> form, Object value, UnaryOperator<Place> board) {
    for (Map.Entry<String, ?> fixed : form.words().entrySet()) {
      if (fixed.getValue().equals(value)) {
        words.add(fixed.getKey());
        return;
      }
    }
    if (value instanceof Optional<?> optional) {
      optional.ifPresent(inner -> spell(words, form.element().orElseThrow(), inner, board));
    } else if (value instanceof List<?> items) {
      items.forEach(item -> spell(words, form.element().orElseThrow(), item, board));
    } else {
      words.add(String.valueOf(value instanceof Place place ? board.apply(place) : value));
    }
  }
}
