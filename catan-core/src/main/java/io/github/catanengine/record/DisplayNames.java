package io.github.catanengine.record;

import static java.util.stream.Collectors.joining;

import io.github.catanengine.GameConfig;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments after the {@code players} line that keep display names. Older readers skip them. */
final class DisplayNames {
  private static final Pattern COMMENT =
      Pattern.compile("(?i)\\h*#\\h*display\\h+name\\h+of\\h+(\\H+):\\h*\"(.*)\"\\h*");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u([0-9A-Fa-f]{4})");

  /** What would end the line, hide in it or turn it, and what marks the text and its escapes. */
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}\"\\\\]");

  private DisplayNames() {}

  static String comment(Player player, String text) {
    return "# display name of "
        + player
        + ": \""
        + UNSAFE.matcher(text).replaceAll(DisplayNames::escape)
        + "\"";
  }

  private static String escape(MatchResult letter) {
    return letter
        .group()
        .chars()
        .mapToObj(unit -> String.format(Locale.ROOT, "\\\\u%04X", unit))
        .collect(joining());
  }

  /** Takes the display names of a header. A comment that gives none is just a comment. */
  static void read(Lines header, List<String> players, GameConfig.Builder config) {
    Lines lines = header.copy();
    Line statement = lines.next();
    while (statement != null && !statement.peek().equals("players")) {
      statement = lines.next();
    }
    for (String line = lines.nextWhole();
        line != null && new Lines(line).next() == null;
        line = lines.nextWhole()) {
      Matcher comment = COMMENT.matcher(line);
      if (comment.matches()
          && players.stream().map(Words::fold).anyMatch(Words.fold(comment.group(1))::equals)) {
        String text = ESCAPE.matcher(comment.group(2)).replaceAll(DisplayNames::unescape);
        if (Reserved.isDisplayName(text)) {
          config.displayName(comment.group(1), text);
        }
      }
    }
  }

  private static String unescape(MatchResult escape) {
    return Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16)));
  }
}
