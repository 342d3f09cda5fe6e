package io.github.catanengine.internal.text;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a word that must be one of a few, and says what is valid when it is not. */
public final class Choices {
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,10}");

  /** Controls, marks of direction, all spaces but the plain one, fillers and glyph selectors. */
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u2800"
              + "\\u3164\\uFE00-\\uFE0F\\uFFA0\\uFFFE\\uFFFF\\x{E0100}-\\x{E01EF}&&[^ ]]");

  private static final int LONGEST_QUOTE = 40;

  private Choices() {}

  /** Returns the valid word that was typed, in any letter case. */
  public static String word(String what, String typed, Collection<String> valid) {
    String folded = Words.fold(typed);
    for (String word : valid) {
      if (Words.fold(word).equals(folded)) {
        return word;
      }
    }
    throw new IllegalArgumentException(noneOf(what, typed, valid));
  }

  /** Says that a word is none of the valid ones, and lists those. */
  public static String noneOf(String what, String typed, Collection<String> valid) {
    return unknown(what, typed, valid) + "; valid: " + visible(Words.list(valid));
  }

  /** Says that a word is unknown, and suggests a near miss if there is one among some words. */
  public static String unknown(String what, String typed, Collection<String> near) {
    String hint = nearMiss(typed, near).map(word -> " (did you mean '" + word + "'?)").orElse("");
    return "unknown " + what + " " + quote(typed) + visible(hint);
  }

  /** Returns the constant whose {@linkplain Words#of word} was typed. */
  public static <E extends Enum<E>> E constant(String what, String typed, Class<E> type) {
    E[] constants = type.getEnumConstants();
    List<String> words = Arrays.stream(constants).map(Words::of).toList();
    return constants[words.indexOf(word(what, typed, words))];
  }

  /** Returns the whole number that was typed, if it is within both bounds. */
  public static int number(String what, String typed, int least, int most) {
    long number = NUMBER.matcher(typed).matches() ? Long.parseLong(typed) : Long.MIN_VALUE;
    checkArgument(
        number >= least && number <= most,
        "%s is a whole number %s, not %s",
        what,
        most == Integer.MAX_VALUE ? "from " + least + " up" : "from " + least + " to " + most,
        quote(typed));
    return (int) number;
  }

  /**
   * Returns what was typed in quotes, {@linkplain #visible visible}, and cut short if it is long.
   */
  public static String quote(String typed) {
    return "'" + visible(typed, LONGEST_QUOTE) + "'";
  }

  /**
   * Returns a text on one line, with invisible and control characters escaped as in Java source.
   * Escaping it again changes nothing.
   */
  public static String visible(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(escape(found.group())));
  }

  /** Returns a text's first so many characters, {@linkplain #visible(String) visible}. */
  public static String visible(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? visible(text)
        : visible(text.substring(0, text.offsetByCodePoints(0, longest))) + "...";
  }

  private static String escape(String character) {
    return character
        .chars()
        .mapToObj(c -> String.format(Locale.ROOT, "\\u%04X", c))
        .collect(joining());
  }

  /**
   * Returns the valid word that is a slip or two away from what was typed, or a longer or shorter
   * form of it.
   */
  public static Optional<String> nearMiss(String typed, Collection<String> valid) {
    String folded = Words.fold(typed);
    int slips = folded.length() <= 4 ? 1 : 2;
    return valid.stream()
        .filter(word -> Math.abs(word.length() - folded.length()) <= slips)
        .filter(word -> distance(folded, Words.fold(word)) <= slips)
        .min(Comparator.comparingInt(word -> distance(folded, Words.fold(word))))
        .or(
            () ->
                valid.stream()
                    .filter(word -> begins(folded, word) || begins(word, folded))
                    .findFirst());
  }

  private static boolean begins(String start, String word) {
    return start.length() >= 4 && word.startsWith(start);
  }

  /** Counts the letters inserted, dropped, replaced or swapped between two words. */
  private static int distance(String from, String to) {
    int[][] slips = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          slips[i][j] = i + j;
          continue;
        }
        int replaced = slips[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        slips[i][j] = Math.min(replaced, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
        }
      }
    }
    return slips[from.length()][to.length()];
  }
}
