package io.github.catanengine.svg;

import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The words that both kinds of picture use. */
final class Labels {
  /** What XML cannot hold or a terminal would obey. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private Labels() {}

  static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }

  /** Returns the text, cut short with an ellipsis if it is wider than some Latin letters. */
  static String shortened(String text, int letters) {
    StringBuilder kept = new StringBuilder();
    int width = 0;
    for (int letter : text.codePoints().toArray()) {
      boolean wide = letter >= 0x2E80 || letter == 'W' || letter == 'M';
      width += wide ? 2 : 1;
      if (width > letters) {
        return kept + "…";
      }
      kept.appendCodePoint(letter);
    }
    return text;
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
            .map(winner -> winner + " has won")
            .orElseGet(
                () -> "waiting for " + Words.list(view.awaited()) + " (" + view.phase() + ")");
  }

  /** Returns how many cards of both sorts a player holds. */
  static String cards(PlayerView view, Player player) {
    return Words.count(view.handSize(player), "card")
        + ", "
        + view.developmentCardCount(player)
        + " development";
  }

  static List<String> awards(PlayerView view, Player player) {
    return view.awards().stream()
        .filter(award -> view.holder(award).equals(Optional.of(player)))
        .map(Award::name)
        .map(name -> name.replace('-', ' '))
        .toList();
  }
}
