package io.github.catanengine.internal.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** The words of the record format, and the names that they leave to players. */
public final class Reserved {
  /** The verbs of the base game. */
  public static final ImmutableSet<String> VERBS =
      words(
          "roll end road settle city buy bank discard robber knight road-building year-of-plenty"
              + " monopoly offer accept decline withdraw");

  /** Other names for the resources, as people say them. */
  public static final ImmutableMap<String, String> ALIASES =
      ImmutableMap.of(
          "wood", "lumber", "sheep", "wool", "wheat", "grain", "clay", "brick", "rock", "ore");

  /** Words that join the parts of a line, and so can name neither a player nor a card. */
  public static final ImmutableSet<String> JOINERS = words("none any for to");

  private static final ImmutableSet<String> STATEMENTS =
      words(
          "catan players option variant seed board row harbor has holder turn check rolled refused"
              + " cards development knights played hand points winner moves");

  /** In code points. Fifteen names must fit on one line of a record. */
  public static final int LONGEST_NAME = 500;

  private static final Pattern UNFIT =
      Pattern.compile("[#,=>\u2192\\p{Z}\\p{Cc}\\p{Cs}\u200B\u2060\uFEFF\uFFFD\uFFFE\uFFFF]");

  private Reserved() {}

  private static ImmutableSet<String> words(String text) {
    return ImmutableSet.copyOf(Splitter.on(' ').split(text));
  }

  /**
   * Checks that a record can carry the players' names.
   *
   * @param taken the words that this game's components and variants add to the format
   * @param fault makes what is thrown, from the name and the message
   */
  public static void checkPlayers(
      List<String> names,
      Set<String> taken,
      BiFunction<String, String, IllegalArgumentException> fault) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      String quoted = Choices.quote(name);
      String word = Words.fold(name);
      if (!isOneWord(name)) {
        throw fault.apply(
            name,
            quoted
                + " cannot name a player: use one word of up to "
                + LONGEST_NAME
                + " characters, without # , = >");
      } else if (taken.contains(word) || isReserved(word)) {
        throw fault.apply(
            name, quoted + " cannot name a player: it is a word of the record format");
      } else if (!seen.add(word)) {
        throw fault.apply(name, "two players are named " + quoted);
      }
    }
  }

  /** Returns whether every format can carry a text as a display name. */
  public static boolean isDisplayName(String text) {
    return !text.isEmpty()
        && text.codePointCount(0, text.length()) <= LONGEST_NAME
        && text.codePoints().noneMatch(letter -> Character.getType(letter) == Character.SURROGATE);
  }

  private static boolean isOneWord(String name) {
    return !name.isEmpty()
        && name.codePointCount(0, name.length()) <= LONGEST_NAME
        && !UNFIT.matcher(name).find();
  }

  private static boolean isReserved(String word) {
    return VERBS.contains(word)
        || ALIASES.containsKey(word)
        || JOINERS.contains(word)
        || STATEMENTS.contains(word);
  }

  /** Returns whether a word is the format's own in every game. */
  public static boolean isWord(String word) {
    return VERBS.contains(word)
        || ALIASES.containsKey(word)
        || JOINERS.contains(word)
        || STATEMENTS.contains(word);
  }
}
