package io.github.catanengine.record;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the header for a game's start. */
final class HeaderText {
  private static final int WORDS_A_LINE = 15;

  private final GameState start;
  private final StringBuilder text = new StringBuilder();

  private HeaderText(GameState start) {
    this.start = start;
  }

  static String of(GameState start) {
    HeaderText header = new HeaderText(start);
    header.configuration(start.config());
    header.board(start.config().customBoard().orElseThrow());
    if (!isAtSetUp(start)) {
      header.position();
    }
    return header.text.toString();
  }

  private static boolean isAtSetUp(GameState start) {
    try {
      return GameState.start(start.config()).equals(start);
    } catch (IllegalArgumentException tooSmallForTheSetUp) {
      return false;
    }
  }

  private void line(String line) {
    text.append(line).append('\n');
  }

  /** Writes as many lines with one beginning as the words need, which is none for no words. */
  private void lines(String beginning, List<?> words) {
    for (List<?> some : Lists.partition(words, WORDS_A_LINE)) {
      line(some.stream().map(String::valueOf).collect(joining(" ", beginning + " ", "")));
    }
  }

  private void configuration(GameConfig config) {
    line("catan " + Header.VERSION);
    line("players " + String.join(" ", Lists.transform(config.players(), Player::name)));
    config.displayNames().forEach((player, text) -> line(DisplayNames.comment(player, text)));
    Map<String, String> usual = Options.standard().toMap();
    Map<String, String> chosen =
        Maps.filterEntries(config.options().toMap(), option -> !usual.entrySet().contains(option));
    lines("option", chosen.keySet().stream().map(key -> key + "=" + chosen.get(key)).toList());
    config.variants().forEach(variant -> line("variant " + variant));
    config.seed().ifPresent(seed -> line("seed " + seed));
  }

  private void board(Board board) {
    List<Hex> row = new ArrayList<>();
    for (Hex hex : board.hexes()) {
      if (!row.isEmpty()
          && (hex.row() != row.get(0).row() || hex.column() != row.get(0).column() + row.size())) {
        row(board, row);
        row.clear();
      }
      row.add(hex);
    }
    row(board, row);
    board.harbors().forEach((side, harbor) -> line("harbor " + side + " " + harbor));
    Optional<Hex> robber = Optional.of(board.robberStart()).filter(board::contains);
    if (!robber.equals(Internals.stateOf(start).rules().box.robberStart(board))) {
      line("robber " + robber.map(Hex::toString).orElse(Vocabulary.NONE));
    }
  }

  private void row(Board board, List<Hex> row) {
    List<String> tiles = new ArrayList<>();
    for (Hex hex : row) {
      String token = board.token(hex).isPresent() ? " " + board.token(hex).getAsInt() : "";
      tiles.add(board.terrain(hex) + token);
    }
    line("row " + row.get(0) + " " + String.join(", ", tiles));
  }

  private void position() {
    List<PlacedPiece> pieces = VariantLines.otherPieces(start);
    for (Player player : start.players()) {
      pieces(player, pieces);
      cards(player);
    }
    start.neutrals().forEach(neutral -> pieces(neutral, pieces));
    VariantLines.of(start).forEach(this::line);
    for (Award award : start.awards()) {
      start.holder(award).ifPresent(holder -> line("holder " + award + " " + holder));
    }
    line("turn " + start.currentPlayer() + (Internals.stateOf(start).hasRolled() ? " rolled" : ""));
  }

  private void pieces(Player player, List<PlacedPiece> pieces) {
    String has = "has " + player + " ";
    for (Piece piece : start.pieceKinds()) {
      lines(
          has + Words.plural(piece.name()),
          pieces.stream()
              .filter(placed -> placed.owner().equals(player) && placed.piece().equals(piece))
              .map(PlacedPiece::place)
              .toList());
    }
  }

  private void cards(Player player) {
    String has = "has " + player + " ";
    if (!start.hand(player).isEmpty()) {
      line(has + "cards " + start.hand(player));
    }
    List<DevelopmentCard> bought = start.newDevelopmentCards(player);
    List<DevelopmentCard> older = new ArrayList<>(start.developmentCards(player));
    bought.forEach(older::remove);
    lines(has + "development", older);
    lines(has + "new-development", bought);
    List<DevelopmentCard> played = new ArrayList<>();
    for (DevelopmentCard card : start.developmentCardKinds()) {
      int count = start.played(player, card);
      if (!card.equals(DevelopmentCard.KNIGHT)) {
        played.addAll(Collections.nCopies(count, card));
      } else if (count > 0) {
        line(has + "knights " + count);
      }
    }
    lines(has + "played", played);
  }
}
