package io.github.catanengine.internal.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The spelling of names that appear in records, JSON and messages. */
public final class Words {
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*");
  private static final int LONGEST_NAME = 64;

  private Words() {}

  /** Returns the name, if it is one that every format can carry. */
  @CanIgnoreReturnValue
  public static String checkName(String name) {
    if (name.length() > LONGEST_NAME || !NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          Choices.quote(name)
              + " is not a name: use up to "
              + LONGEST_NAME
              + " lower-case letters and digits, joined by hyphens");
    }
    return name;
  }

  /** Returns the one form of a word that all its ways of being typed share. */
  public static String fold(String word) {
    if (CharMatcher.ascii().matchesAllOf(word)) {
      return Ascii.toLowerCase(word);
    }
    String oneCase =
        word.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    return Normalizer.normalize(oneCase, Normalizer.Form.NFC);
  }

  /** Returns {@code special-build} for {@code SPECIAL_BUILD}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns "a, b, c", or "none". */
  public static String list(Collection<?> items) {
    return items.isEmpty() ? "none" : items.stream().map(String::valueOf).collect(joining(", "));
  }

  /** Returns "1 card" or "2 cards". */
  public static String count(long count, String noun) {
    return count + " " + (count == 1 ? noun : plural(noun));
  }

  /** Returns "roads" for "road" and "cities" for "city". */
  public static String plural(String noun) {
    if (noun.matches(".*[^aeiou]y")) {
      return noun.substring(0, noun.length() - 1) + "ies";
    }
    return noun + (noun.matches(".*(s|x|ch|sh)") ? "es" : "s");
  }

  /** Returns "red has won", or "red and blue have won". */
  public static String haveWon(List<?> winners) {
    return list(winners) + (winners.size() == 1 ? " has won" : " have won");
  }
}
