package io.github.catanengine.model;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.text.Template;
import io.github.catanengine.internal.text.ValueStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/**
 * One thing that a game can say: a key that never changes, and English with named gaps.
 *
 * <p>A gap is <code>{name:type}</code>, where the type is a {@link Parameter.Type} spelled {@code
 * like-this}, with an {@code s} for a list: <code>{victim:player}</code>, <code>{winners:players}
 * </code>. The type can be left out where it is the name, as in <code>{hex}</code>, and for {@code
 * count}. <code>{count, plural, one {# card} other {# cards}}</code> chooses by a number, and two
 * apostrophes stand for one.
 */
@Value.Immutable
@ValueStyle
public abstract class Wording {
  private static final Pattern KEY = Pattern.compile("[a-z][A-Za-z0-9./-]*");

  Wording() {}

  /**
   * Returns a wording.
   *
   * @param key letters, digits and {@code . / -}. A variant's keys begin with its name and a slash
   * @throws IllegalArgumentException if the key has other characters
   */
  public static Wording of(String key, String text) {
    checkArgument(KEY.matcher(key).matches(), "'%s' is not a key like my-rule/too-late", key);
    return ImmutableWording.of(key, text);
  }

  /** Returns the key. */
  public abstract String key();

  abstract String declared();

  /** Returns the English without the gaps' types, which is a pattern of ICU's MessageFormat. */
  public final String english() {
    return Template.withoutTypes(declared());
  }

  /**
   * Returns the parameters, in the order of their first gaps.
   *
   * @throws IllegalArgumentException if a gap is malformed or has no known type
   */
  public final List<Parameter> parameters() {
    return parsed();
  }

  /** Lazy, as a variant may declare its wordings anew for each game. */
  @Value.Lazy
  List<Parameter> parsed() {
    return Template.gaps(declared()).entrySet().stream()
        .map(gap -> Parameter.parse(gap.getKey(), gap.getValue()))
        .toList();
  }

  /**
   * Returns the sentence with some arguments, one for each parameter.
   *
   * @throws IllegalArgumentException if their number or one's type is wrong
   */
  public final Sentence with(Object... arguments) {
    List<Parameter> parameters = parameters();
    checkArgument(arguments.length == parameters.size(), "%s takes %s", key(), parameters);
    Map<String, Object> byName = new LinkedHashMap<>();
    for (int i = 0; i < arguments.length; i++) {
      byName.put(parameters.get(i).name(), parameters.get(i).admit(arguments[i], key()));
    }
    return ImmutableSentence.of(this, byName);
  }

  @Override
  public final String toString() {
    return key() + ": " + declared();
  }
}
