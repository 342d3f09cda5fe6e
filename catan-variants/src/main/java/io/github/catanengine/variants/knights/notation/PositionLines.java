package io.github.catanengine.variants.knights.notation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Notation;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.cards.Merchant;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.rules.Barbarians;
import io.github.catanengine.variants.knights.rules.Drawing;
import io.github.catanengine.variants.knights.rules.Improvements;
import io.github.catanengine.variants.knights.rules.Knights;
import io.github.catanengine.variants.knights.rules.LostCities;
import io.github.catanengine.variants.knights.rules.Metropolises;
import io.github.catanengine.variants.knights.rules.Walls;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The lines of a position. Those of knights are the engine's own, as for any piece. */
public final class PositionLines {
  private static final ImmutableMap<String, ProgressCard> SIXTH_EDITION =
      ImmutableMap.<String, ProgressCard>builder()
          .put("alchemy", ProgressCard.ALCHEMIST)
          .put("engineering", ProgressCard.ENGINEER)
          .put("invention", ProgressCard.INVENTOR)
          .put("printing", ProgressCard.PRINTER)
          .put("smithing", ProgressCard.SMITH)
          .put("guild-dues", ProgressCard.MASTER_MERCHANT)
          .put("taxation", ProgressCard.BISHOP)
          .put("treason", ProgressCard.DESERTER)
          .put("diplomacy", ProgressCard.DIPLOMAT)
          .put("sabotage", ProgressCard.SABOTEUR)
          .put("espionage", ProgressCard.SPY)
          .put("encouragement", ProgressCard.WARLORD)
          .buildOrThrow();

  private PositionLines() {}

  /** Adds the lines, and the 6th edition's names of cards. */
  public static void define(Rules rules) {
    Notation notation = rules.notation();
    SIXTH_EDITION.forEach((word, card) -> notation.synonym(word, card.toString()));
    notation.holding(
        "reduced",
        PositionLines::readReduced,
        (game, player) -> line(LostCities.reduced(game, player)));
    notation.writesPiecesOn(game -> game.marked(Markers.REDUCED));
    marks(notation, "active", Markers.ACTIVE, "inactive knight", Knights::inactive);
    marks(notation, "walls", Markers.WALL, "city without a wall", Walls::sites);
    notation.holding("improvements", PositionLines::readLevels, PositionLines::writeLevels);
    notation.holding("metropolis", PositionLines::readMetropolis, PositionLines::writeMetropolises);
    notation.holding("progress", PositionLines::readProgress, PositionLines::writeProgress);
    notation.counter(Counters.DEFENDER);
    notation.holding("merchant", PositionLines::readMerchant, PositionLines::writeMerchant);
    notation.statement("under", PositionLines::readQueues, PositionLines::writeQueues);
    notation.statement("barbarians", PositionLines::readBarbarians, PositionLines::writeBarbarians);
    rules.onPosition(PositionLines::checkHands);
  }

  /** Returns the one line that names some values, or no line for none. */
  private static List<String> line(Collection<?> values) {
    return values.isEmpty() ? List.of() : List.of(Spelling.words(values));
  }

  private static void readReduced(Table table, Player player, Phrase line) {
    for (Corner corner : Spelling.readSome(line, Form.CORNER)) {
      checkArgument(table.piecesLeft(player, Piece.CITY) > 0, "%s has no city left", player);
      LostCities.reduce(table, player, corner, () -> table.place(player, Piece.SETTLEMENT, corner));
    }
  }

  /** Adds a line that puts a marker on some of a player's pieces. */
  private static void marks(
      Notation notation,
      String word,
      Marker marker,
      String bearer,
      BiFunction<Game, Player, Places<Corner>> unmarked) {
    notation.holding(
        word,
        (table, player, line) -> {
          for (Corner corner : Spelling.readSome(line, Form.CORNER)) {
            checkArgument(
                unmarked.apply(table, player).contains(corner),
                "%s has no %s on %s",
                player,
                bearer,
                corner);
            table.mark(marker, corner);
          }
        },
        (game, player) -> line(game.survey().corners(marker).and(game.survey().corners(player))));
  }

  private static void readLevels(Table table, Player player, Phrase line) {
    Spelling.readLevels(line)
        .forEach(
            (area, level) -> {
              checkArgument(table.count(area.level(), player) == 0, "%s is named twice", area);
              checkArgument(level <= Improvements.TOP, "levels go from 0 to 5");
              table.add(area.level(), player, level);
            });
  }

  private static List<String> writeLevels(Game game, Player player) {
    String levels = Spelling.of(Spelling.levels(game, player));
    return levels.equals("none") ? List.of() : List.of(levels);
  }

  private static void readMetropolis(Table table, Player player, Phrase line) {
    Area area = line.read(Spelling.AREA);
    Corner city = line.read(Form.CORNER);
    checkArgument(table.marked(area.metropolis()).isEmpty(), "%s has only one metropolis", area);
    checkArgument(
        Metropolises.plainCities(table, player).contains(city),
        "%s has no city without a metropolis on %s",
        player,
        city);
    Metropolises.place(table, player, area, city);
  }

  private static List<String> writeMetropolises(Game game, Player player) {
    return Area.ALL.stream()
        .filter(area -> Metropolises.holder(game, area).equals(Optional.of(player)))
        .map(area -> area + " " + game.marked(area.metropolis()).get(0))
        .toList();
  }

  private static void readProgress(Table table, Player player, Phrase line) {
    for (ProgressCard card : Spelling.readCards(line)) {
      deckWith(table, card).deal(table, player, card);
      Drawing.score(table, player, card);
    }
  }

  private static List<String> writeProgress(Game game, Player player) {
    List<ProgressCard> cards = new ArrayList<>(Decks.hand(game, player));
    Decks.ALL.forEach(deck -> cards.addAll(deck.faceUp(game, player)));
    return line(cards);
  }

  private static void readQueues(Table table, Phrase line) {
    for (ProgressCard card : Spelling.readSome(line, Drawing.CARD)) {
      checkArgument(!card.isVictoryCard(), "the %s never goes under its deck", card);
      deckWith(table, card).putUnder(table, card);
    }
  }

  private static List<String> writeQueues(Game game) {
    return Decks.ALL.stream()
        .flatMap(
            deck -> line(deck.queue(game).stream().map(Optional::orElseThrow).toList()).stream())
        .toList();
  }

  private static Deck<ProgressCard> deckWith(Game game, ProgressCard card) {
    Deck<ProgressCard> deck = Decks.of(card.area());
    checkArgument(deck.stock(game).contains(card), "the game has only %s %s", card.copies(), card);
    return deck;
  }

  private static void readMerchant(Table table, Player player, Phrase line) {
    Hex hex = line.read(Form.HEX);
    checkArgument(table.marked(Markers.MERCHANT).isEmpty(), "there is only one merchant");
    checkArgument(
        Merchant.sites(table, player).contains(hex),
        "%s cannot have the merchant on %s, which must be land beside their building, and not gold",
        player,
        hex);
    Merchant.place(table, player, hex);
  }

  private static List<String> writeMerchant(Game game, Player player) {
    return Merchant.isHeldBy(game, player) ? line(game.marked(Markers.MERCHANT)) : List.of();
  }

  private static void readBarbarians(Table table, Phrase line) {
    int step = line.read(Form.COUNT);
    checkArgument(step < Barbarians.LANDING, "the barbarians' step is from 0 to 6");
    checkArgument(writeBarbarians(table).isEmpty(), "the barbarians are placed twice");
    table.add(Counters.BARBARIANS, step);
    table.add(Counters.ATTACKED, line.skip("attacked") ? 1 : 0);
  }

  private static List<String> writeBarbarians(Game game) {
    String track = Spelling.barbarians(game);
    return track.equals("0") ? List.of() : List.of(track);
  }

  private static void checkHands(Table table) {
    for (Player player : table.players()) {
      boolean mayHaveFive =
          player.equals(table.currentPlayer()) && table.phase().equals(Phase.MAIN);
      checkArgument(
          Decks.handSize(table, player) <= Drawing.HAND_LIMIT + (mayHaveFive ? 1 : 0),
          "%s holds too many progress cards: 4 at most, or 5 on turn after the roll",
          player);
    }
  }
}
