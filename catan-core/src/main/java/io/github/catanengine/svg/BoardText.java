package io.github.catanengine.svg;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Draws views as plain text, for terminals and the messages of failing tests.
 *
 * <p>The map is ASCII, and gives each player a letter. For the letter r, {@code (r)} is a
 * settlement, {@code [R]} a city, {@code /r/} a road and <code>{r}</code> a piece that a variant
 * added. A corner on a harbor is {@code o}, and a hex that a variant marks has a star. Below the
 * map come the players and the viewer's own cards. The text is for people: later releases may draw
 * differently.
 */
public final class BoardText {
  private static final int LONGEST_LABEL = 10;

  private final PlayerView view;
  private final Board board;
  private final List<Character> letters;
  private final TextCanvas map = new TextCanvas();

  private BoardText(PlayerView view) {
    this.view = view;
    this.board = view.board();
    this.letters = letters(Labels.owners(view));
  }

  /** Returns a picture of a view. Every line ends with {@code \n}. */
  public static String of(PlayerView view) {
    BoardText text = new BoardText(view);
    return text.drawMap()
        + "\n"
        + text.notes().stream()
            .map(Labels.printer(view.players()))
            .collect(joining("\n", "", "\n"));
  }

  /** Gives each player the first letter of their name that is free, or else any free letter. */
  private static List<Character> letters(List<Player> players) {
    List<Character> letters = new ArrayList<>();
    for (Player player : players) {
      (player.name().toLowerCase(Locale.ROOT) + "abcdefghijklmnopqrstuvwxyz")
          .chars()
          .mapToObj(letter -> (char) letter)
          .filter(letter -> letter >= 'a' && letter <= 'z' && !letters.contains(letter))
          .findFirst()
          .ifPresent(letters::add);
    }
    return letters;
  }

  private String drawMap() {
    List<Place> marked = view.marks().stream().map(Mark::place).toList();
    board.hexes().forEach(hex -> drawHex(hex, marked.contains(hex)));
    for (Side side : board.sides()) {
      map.write(side, 0, view.pieceAt(side).map(this::figure).orElse(stroke(side)));
    }
    for (Corner corner : board.corners()) {
      String empty = board.harborsAt(corner).isEmpty() ? "." : "o";
      map.write(corner, 0, view.pieceAt(corner).map(this::figure).orElse(empty));
    }
    board.harbors().forEach(this::drawHarbor);
    return map.toString();
  }

  private void drawHex(Hex hex, boolean marked) {
    String piece = view.pieceAt(hex).map(placed -> " " + figure(placed)).orElse("");
    map.write(hex, -1, hex + (marked ? "*" : "") + piece);
    map.write(hex, 0, clipped(board.terrain(hex).name()));
    String token = board.token(hex).stream().mapToObj(Integer::toString).collect(joining());
    map.write(hex, 1, (token + (hex.equals(view.robber()) ? " ROBBER" : "")).strip());
  }

  private void drawHarbor(Side side, Harbor harbor) {
    Hex shore =
        board.hexesAt(side).stream()
            .filter(hex -> board.terrain(hex).isLand())
            .findFirst()
            .orElseThrow();
    map.writeAcross(shore, side, clipped(Labels.harbor(harbor)));
  }

  private static String clipped(String label) {
    return label.substring(0, Math.min(label.length(), LONGEST_LABEL));
  }

  private static String stroke(Side side) {
    return switch (side.direction()) {
      case NE, SW -> "\\";
      case NW, SE -> "/";
      default -> "|";
    };
  }

  private String figure(PlacedPiece placed) {
    char letter = letters.get(placed.owner().seat());
    if (placed.piece().equals(Piece.ROAD)) {
      String stroke = stroke((Side) placed.place());
      return stroke + letter + stroke;
    }
    if (placed.piece().equals(Piece.CITY)) {
      return "[" + Character.toUpperCase(letter) + "]";
    }
    return placed.piece().equals(Piece.SETTLEMENT) ? "(" + letter + ")" : "{" + letter + "}";
  }

  private List<String> notes() {
    List<String> notes = new ArrayList<>();
    notes.add(Labels.status(view));
    view.players().forEach(player -> notes.add(standing(player)));
    note(
        notes,
        "Neutrals",
        view.neutrals().stream().map(owner -> "(" + letters.get(owner.seat()) + ") " + owner));
    note(notes, "Bank", Stream.of(view.bank(), view.deckSize() + " development"));
    note(
        notes,
        "Harbors",
        board.harbors().entrySet().stream().map(at -> at.getKey() + " " + at.getValue()));
    note(notes, "Variants", view.config().variants().stream());
    note(notes, "Marks", view.marks().stream().filter(mark -> !mark.text().isEmpty()));
    note(notes, "Pieces", view.pieces().stream().filter(at -> !Piece.BASE.contains(at.piece())));
    note(notes, "Offers", view.offers().stream());
    view.viewer()
        .ifPresent(
            viewer ->
                note(
                    notes,
                    viewer + " holds",
                    Stream.concat(Stream.of(view.hand()), view.developmentCards().stream())));
    return notes;
  }

  private String standing(Player player) {
    int width =
        view.players().stream()
            .mapToInt(each -> Labels.printable(each.name()).length())
            .max()
            .orElse(0);
    List<String> facts = new ArrayList<>();
    facts.add(Words.count(view.visiblePoints(player), "point"));
    facts.add(Labels.cards(view, player));
    if (view.developmentCardKinds().contains(DevelopmentCard.KNIGHT)) {
      facts.add(Words.count(view.played(player, DevelopmentCard.KNIGHT), "knight"));
    }
    facts.add("road " + view.roadLength(player));
    facts.addAll(Labels.awards(view, player));
    return "("
        + letters.get(player.seat())
        + ") "
        + Strings.padEnd(Labels.printable(player.name()), width + 2, ' ')
        + String.join(", ", facts);
  }

  private static void note(List<String> notes, String heading, Stream<?> items) {
    String list = items.map(Object::toString).collect(joining(", "));
    if (!list.isEmpty()) {
      notes.add(heading + ": " + list);
    }
  }
}
