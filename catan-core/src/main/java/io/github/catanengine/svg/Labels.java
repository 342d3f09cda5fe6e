package io.github.catanengine.svg;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Translation;
import io.github.catanengine.model.Worded;
import java.text.Bidi;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that both kinds of picture use. */
final class Labels {
  /** What XML cannot hold or a terminal would obey. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

  /** Unicode's marks, embeddings, overrides and isolates, which turn the text after them. */
  private static final Pattern DIRECTIONS =
      Pattern.compile("[\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069]");

  private static final String ISOLATE = String.valueOf((char) 0x2068);
  private static final String END_ISOLATE = String.valueOf((char) 0x2069);

  /** From here on, most letters are East Asian or emoji, and twice as wide as Latin ones. */
  private static final int FIRST_WIDE = 0x2E80;

  private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");

  private Labels() {}

  static String printable(String text) {
    return DIRECTIONS
        .matcher(UNPRINTABLE.matcher(text).replaceAll(" "))
        .replaceAll(found -> Matcher.quoteReplacement(Choices.visible(found.group())));
  }

  /**
   * Returns what makes a text {@link #printable}, and isolates each name in it that is written from
   * right to left. Such a name would otherwise draw in the numbers and names beside it.
   */
  static UnaryOperator<String> printer(PlayerView view) {
    String turning =
        view.players().stream()
            .flatMap(player -> Stream.of(player.name(), view.displayName(player)))
            .map(Labels::printable)
            .filter(name -> Bidi.requiresBidi(name.toCharArray(), 0, name.length()))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    if (turning.isEmpty()) {
      return Labels::printable;
    }
    Pattern names = Pattern.compile(turning);
    return text -> names.matcher(printable(text)).replaceAll(ISOLATE + "$0" + END_ISOLATE);
  }

  /** Returns the text, cut short with an ellipsis if it is wider than some Latin letters. */
  static String shortened(String text, int letters) {
    StringBuilder kept = new StringBuilder();
    int width = 0;
    for (int letter : text.codePoints().toArray()) {
      boolean wide = letter >= FIRST_WIDE || letter == 'W' || letter == 'M';
      width += wide ? 2 : 1;
      if (width > letters) {
        return kept + "…";
      }
      kept.appendCodePoint(letter);
    }
    return text;
  }

  /** Returns about how many of a terminal's columns a text takes. */
  static int columns(String text) {
    return NO_WIDTH
        .matcher(text)
        .replaceAll("")
        .codePoints()
        .map(letter -> letter < FIRST_WIDE ? 1 : 2)
        .sum();
  }

  /** Returns the spaces that fill a text up to so many {@link #columns}. */
  static String padding(String text, int columns) {
    return " ".repeat(columns - columns(text));
  }

  /** Returns all who can own a piece, by seat: the players, and then the neutrals. */
  static List<Player> owners(PlayerView view) {
    return ImmutableList.copyOf(Iterables.concat(view.players(), view.neutrals()));
  }

  /** Returns a display name, and after it the player's name if another is shown alike. */
  static String name(PlayerView view, Player player) {
    String shown = view.displayName(player);
    Function<Player, String> look = it -> Words.fold(printable(view.displayName(it)).strip());
    boolean shared = owners(view).stream().map(look).filter(look.apply(player)::equals).count() > 1;
    return shared && !shown.equals(player.name()) ? shown + " (" + player + ")" : shown;
  }

  private static List<String> names(PlayerView view, List<Player> players) {
    return Lists.transform(players, player -> name(view, player));
  }

  /** Returns something in words, with players by their display names. */
  static String say(PlayerView view, Worded thing) {
    return Translation.english().with(Player.class, player -> name(view, player)).say(thing);
  }

  static String harbor(Harbor harbor) {
    return harbor.rate() + ":1 " + harbor;
  }

  /** Returns how far the game has come, and what it waits for. */
  static String status(PlayerView view) {
    String stage = view.turnNumber() == 0 ? "Set-up" : "Turn " + view.turnNumber();
    return stage
        + ": "
        + view.winner()
            .map(winner -> Words.haveWon(names(view, view.winners())))
            .orElseGet(
                () ->
                    "waiting for "
                        + Words.list(names(view, view.awaited()))
                        + " ("
                        + view.phase()
                        + ")");
  }

  /** Returns how many cards of both sorts a player holds, or that they have resigned. */
  static String cards(PlayerView view, Player player) {
    if (view.hasResigned(player)) {
      return "resigned";
    }
    return Words.count(view.handSize(player), "card")
        + development(view, view.developmentCardCount(player));
  }

  /** Returns a count of development cards to follow another, unless the game has no such cards. */
  static String development(PlayerView view, int count) {
    return hasDevelopmentCards(view) ? ", " + count + " development" : "";
  }

  static boolean hasDevelopmentCards(PlayerView view) {
    return view.deckSize() > 0
        || view.players().stream()
            .anyMatch(
                player ->
                    view.developmentCardCount(player) > 0
                        || view.developmentCardKinds().stream()
                            .anyMatch(card -> view.played(player, card) > 0));
  }

  static List<String> awards(PlayerView view, Player player) {
    return view.awards().stream()
        .filter(award -> view.holder(award).equals(Optional.of(player)))
        .map(Award::name)
        .map(name -> name.replace('-', ' '))
        .toList();
  }
}
