package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The wordings of events: those that a class declares, or else one derived from its codec. */
public final class Wordings {
  private Wordings() {}

  /** Returns the wordings in the static fields of a class. */
  public static List<Wording> declaredBy(Class<?> type) {
    List<Wording> wordings = new ArrayList<>();
    for (java.lang.reflect.Field field : type.getDeclaredFields()) {
      if (field.getType() == Wording.class && Modifier.isStatic(field.getModifiers())) {
        try {
          field.setAccessible(true);
          wordings.add((Wording) field.get(null));
        } catch (IllegalAccessException | RuntimeException e) {
          throw new IllegalArgumentException(
              "the wordings of " + type.getName() + " are out of reach: open its package", e);
        }
      }
    }
    return wordings;
  }

  /** Returns all the wordings that events of a type can have. */
  public static List<Wording> of(Declaration<?> event) {
    return of(keyOf(event), event.codec());
  }

  private static List<Wording> of(String key, Codec<?> codec) {
    if (Worded.class.isAssignableFrom(codec.type())) {
      return declaredBy(codec.type());
    }
    List<Wording> wordings = new ArrayList<>(List.of(derive(key, codec)));
    for (Field<?, ?> field : codec.fields()) {
      itemsOf(field.form())
          .codec()
          .ifPresent(part -> wordings.addAll(of(key + "." + field.name(), part)));
    }
    return wordings;
  }

  /** Returns an event's sentence, which is prose if the game does not know its type. */
  public static Sentence sentence(@Nullable Declaration<?> declared, Object event) {
    if (declared == null) {
      return event instanceof Worded worded ? worded.sentence() : Sentence.prose(event.toString());
    }
    return sentence(keyOf(declared), declared.codec(), event);
  }

  private static <T> Sentence sentence(String key, Codec<T> codec, Object value) {
    if (value instanceof Worded worded) {
      return worded.sentence();
    }
    return derive(key, codec)
        .with(
            inOrder(codec).stream()
                .map(
                    field ->
                        argument(
                            key + "." + field.name(),
                            field.form(),
                            field.get(codec.type().cast(value))))
                .toArray());
  }

  /** What is optional becomes a list of one or none, and lists within lists become one. */
  private static Object argument(String key, Form<?> form, Object value) {
    if (form.codec().isPresent()) {
      return sentence(key, form.codec().get(), value);
    } else if (form.element().isEmpty()) {
      return value;
    }
    List<Object> items = new ArrayList<>();
    for (Object item : value instanceof Optional<?> one ? one.stream().toList() : (List<?>) value) {
      Object argument = argument(key, form.element().get(), item);
      items.addAll(argument instanceof List<?> several ? several : List.of(argument));
    }
    return items;
  }

  private static String keyOf(Declaration<?> event) {
    return (event.isAdded() ? event.variant() + "/" : "") + event.codec().name();
  }

  /** Returns a wording such as "{player} token earned: count {count}". */
  private static Wording derive(String key, Codec<?> codec) {
    StringJoiner head = new StringJoiner(" ");
    StringJoiner rest = new StringJoiner(", ", ": ", "").setEmptyValue("");
    for (Field<?, ?> field : inOrder(codec)) {
      String gap = "{" + field.name() + ":" + typeOf(field.form()) + "}";
      if (isPlayer(field) && head.length() == 0) {
        head.add(gap);
      } else {
        rest.add(field.name() + " " + gap);
      }
    }
    return Wording.of(key, head.add(codec.name().replace('-', ' ')) + rest.toString());
  }

  /** Returns the fields with the first player, who is the subject, in front. */
  private static <T> List<Field<T, ?>> inOrder(Codec<T> codec) {
    List<Field<T, ?>> fields = new ArrayList<>(codec.fields());
    codec.fields().stream()
        .filter(Wordings::isPlayer)
        .findFirst()
        .ifPresent(subject -> fields.add(0, fields.remove(fields.indexOf(subject))));
    return fields;
  }

  private static boolean isPlayer(Field<?, ?> field) {
    return field.form().kind() == Form.Kind.PLAYER;
  }

  private static Form<?> itemsOf(Form<?> form) {
    return form.element().isPresent() ? itemsOf(form.element().get()) : form;
  }

  private static String typeOf(Form<?> form) {
    return switch (form.kind()) {
      case OPTIONAL, LIST -> typeOf(itemsOf(form)) + "s";
      case COUNT -> "number";
      case SWITCH -> "flag";
      case CHOICE -> "word";
      case COMPOUND, PILE, TURN, PLACED_PIECE, OFFER -> "sentence";
      default -> Words.of(form.kind());
    };
  }
}
