package io.github.catanengine.svg;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import io.github.catanengine.Artwork;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.Mark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws views as plain text, for terminals and the messages of failing tests.
 *
 * <p>The map is ASCII, and gives each player a letter. For the letter r, {@code (r)} is a
 * settlement, {@code [R]} a city, {@code /r/} a road and <code>{r}</code> a piece that a variant
 * added and gave no {@linkplain Look#glyph glyph}. A corner on a harbor is {@code o}, and a hex
 * that a variant marks has a star. Below the map come the players, a key to the glyphs and the
 * viewer's own cards. The text is for people: later releases may draw differently.
 */
public final class BoardText {
  private static final int LONGEST_LABEL = 10;

  private final PlayerView view;
  private final Board board;
  private final Artwork art;
  private final List<Character> letters;
  private final TextCanvas map = new TextCanvas();

  private BoardText(PlayerView view) {
    this.view = view;
    this.board = view.board();
    this.art = view.artwork();
    this.letters = letters(Lists.transform(Labels.owners(view), view::displayName));
  }

  /** Returns a picture of a view. Every line ends with {@code \n}. */
  public static String of(PlayerView view) {
    BoardText text = new BoardText(view);
    return text.drawMap()
        + "\n"
        + text.notes().stream().map(Labels.printer(view)).collect(joining("\n", "", "\n"));
  }

  /** Gives each player the first letter of their name that is free, or else any free letter. */
  private static List<Character> letters(List<String> names) {
    List<Character> letters = new ArrayList<>();
    for (String name : names) {
      (name.toLowerCase(Locale.ROOT) + "abcdefghijklmnopqrstuvwxyz")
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
      map.write(side, 0, standingOn(side).orElse(stroke(side)));
    }
    for (Corner corner : board.corners()) {
      String empty = board.harborsAt(corner).isEmpty() ? "." : "o";
      map.write(corner, 0, standingOn(corner).orElse(empty));
    }
    board.harbors().forEach(this::drawHarbor);
    return map.toString();
  }

  private void drawHex(Hex hex, boolean marked) {
    String piece = standingOn(hex).map(glyphs -> " " + glyphs).orElse("");
    map.write(hex, -1, clipped(hex + (marked ? "*" : "") + piece));
    Terrain terrain = board.terrain(hex);
    map.write(hex, 0, clipped(glyph(art.terrains().get(terrain)).orElse(terrain.name())));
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

  private static Optional<String> glyph(@Nullable Look look) {
    return Optional.ofNullable(look).map(Look::glyph).filter(glyph -> !glyph.isEmpty());
  }

  /** Returns the piece on a place and then its figures, unless there is neither. */
  private Optional<String> standingOn(Place place) {
    return Stream.concat(
            view.pieceAt(place).map(this::figure).stream(),
            art.figures().stream().filter(it -> it.place().equals(place)).map(this::figure))
        .reduce(String::concat)
        .filter(glyphs -> !glyphs.isEmpty());
  }

  private String figure(Figure figure) {
    String glyph = figure.look().glyph();
    return figure.owner().map(owner -> glyph.replace('@', letters.get(owner.seat()))).orElse(glyph);
  }

  private String figure(PlacedPiece placed) {
    char letter = letters.get(placed.owner().seat());
    Optional<String> glyph = glyph(art.pieces().get(placed.piece()));
    if (glyph.isPresent()) {
      return glyph.get().replace('@', letter);
    }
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
    for (Player player : view.players()) {
      notes.add(standing(player));
      line(notes, "    ", art.gaugesOf(player).stream());
      line(notes, "    ", holdings(player));
    }
    note(notes, "Table", art.tableGauges().stream());
    note(
        notes,
        "Neutrals",
        view.neutrals().stream().map(owner -> "(" + letters.get(owner.seat()) + ") " + owner));
    note(notes, "Bank", Stream.of(view.bank() + Labels.development(view, view.deckSize())));
    note(
        notes,
        "Harbors",
        board.harbors().entrySet().stream().map(at -> at.getKey() + " " + at.getValue()));
    note(notes, "Variants", view.config().variants().stream());
    note(notes, "Marks", view.marks().stream().filter(mark -> !mark.text().isEmpty()));
    note(
        notes,
        "Pieces",
        view.pieces().stream()
            .filter(at -> !Piece.BASE.contains(at.piece()) && !hasGlyph(at))
            .map(at -> Labels.say(view, at)));
    note(notes, "Key", key());
    note(notes, "Offers", view.offers().stream().map(offer -> Labels.say(view, offer)));
    view.viewer()
        .ifPresent(
            viewer ->
                note(
                    notes,
                    Labels.name(view, viewer) + " holds",
                    Stream.concat(Stream.of(view.hand()), view.developmentCards().stream())));
    return notes;
  }

  private boolean hasGlyph(PlacedPiece placed) {
    return glyph(art.pieces().get(placed.piece())).isPresent();
  }

  /** Explains each kind of thing that has a glyph, by the first of them on the map. */
  private Stream<String> key() {
    Map<String, String> glyphs = new LinkedHashMap<>();
    view.pieces().stream()
        .filter(this::hasGlyph)
        .forEach(at -> glyphs.putIfAbsent(at.piece().name().replace('-', ' '), figure(at)));
    art.figures().forEach(figure -> glyphs.putIfAbsent(figure.name(), figure(figure)));
    return glyphs.entrySet().stream()
        .filter(
            it -> !it.getValue().isEmpty() && !Ascii.equalsIgnoreCase(it.getValue(), it.getKey()))
        .map(it -> it.getValue() + " " + it.getKey());
  }

  /** Returns what the variants say that a player has, besides what the gauges show. */
  private Stream<String> holdings(Player player) {
    Map<String, Integer> holdings = new LinkedHashMap<>(view.holdings(player));
    art.gaugesOf(player).forEach(gauge -> holdings.remove(gauge.name()));
    return holdings.entrySet().stream()
        .filter(held -> held.getValue() != 0)
        .map(held -> held.getKey().replace('-', ' ') + " " + held.getValue());
  }

  private String standing(Player player) {
    List<String> names =
        Lists.transform(view.players(), each -> Labels.printable(Labels.name(view, each)));
    int width = names.stream().mapToInt(Labels::columns).max().orElse(0);
    String name = names.get(player.seat());
    List<String> facts = new ArrayList<>();
    facts.add(Words.count(view.visiblePoints(player), "point"));
    facts.add(Labels.cards(view, player));
    if (Labels.hasDevelopmentCards(view)
        && view.developmentCardKinds().contains(DevelopmentCard.KNIGHT)) {
      facts.add(Words.count(view.played(player, DevelopmentCard.KNIGHT), "knight"));
    }
    facts.add("road " + view.roadLength(player));
    facts.addAll(Labels.awards(view, player));
    return "("
        + letters.get(player.seat())
        + ") "
        + name
        + Labels.padding(name, width + 2)
        + String.join(", ", facts);
  }

  private static void note(List<String> notes, String heading, Stream<?> items) {
    line(notes, heading + ": ", items);
  }

  private static void line(List<String> notes, String start, Stream<?> items) {
    String list = items.map(Object::toString).collect(joining(", "));
    if (!list.isEmpty()) {
      notes.add(start + list);
    }
  }
}
