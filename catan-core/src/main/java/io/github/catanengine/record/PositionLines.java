package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.position.Violation;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the {@code has}, {@code holder} and {@code turn} lines. It keeps count of board, supplies,
 * bank and deck as it goes, so that the line which asks too much is the one blamed, and no more is
 * stored than the box holds.
 */
final class PositionLines {
  private static final List<String> HOLDINGS =
      List.of("cards", "development", "new-development", "knights", "played");
  private static final Pattern PLACE = Pattern.compile("[a-z][0-9]+(\\..*)?");

  private final Ruleset rules;
  private final Vocabulary words;
  private final Position position;
  private final Names<Piece> plurals;
  private final Names<String> holdings;
  private final VariantLines variantLines;
  private final Blame blame = new Blame();
  private final Map<Place, PlacedPiece> taken = new HashMap<>();
  private final Multiset<Map.Entry<Player, Piece>> used = HashMultiset.create();
  private final Set<Award> held = new HashSet<>();
  private final Map<Award, Integer> unheldLines = new LinkedHashMap<>();
  private final Multiset<DevelopmentCard> deck;
  private Cards bank;

  PositionLines(GameConfig config) {
    rules = Internals.resolve(config);
    words = new Vocabulary(rules);
    position = Position.of(config);
    plurals = new Names<>("piece", rules.box.pieces.all(), piece -> Words.plural(piece.name()));
    holdings = holdingsOf(rules.box, VariantLines.words(rules, /* held= */ true));
    variantLines = new VariantLines(rules, words);
    deck = HashMultiset.create(rules.box.unpackDeck(rules.box.deck));
    bank = rules.box.unpack(rules.box.bank);
  }

  /** Returns the words that may follow {@code has} and a player. */
  static Names<String> holdingsOf(Box box, List<String> added) {
    Set<String> holdings = new LinkedHashSet<>(HOLDINGS);
    holdings.addAll(added);
    box.pieces.all().forEach(piece -> holdings.add(Words.plural(piece.name())));
    return new Names<>("holding", List.copyOf(holdings), holding -> holding);
  }

  void read(Line line) {
    if (line.skip("has")) {
      has(line, words.owners.read(line));
    } else if (line.skip("holder")) {
      holder(line, words.awards.read(line));
    } else if (!line.skip("turn")) {
      variantLines.keep(Words.fold(line.word("a statement")), false, rules.player(0), line);
    } else {
      Player player = words.players.read(line);
      position.beforeRoll(player);
      if (line.hasNext()) {
        line.choice("word", List.of("rolled"));
        position.afterRoll(player);
      }
    }
  }

  private void has(Line line, Player player) {
    String holding = holdings.read(line);
    Piece piece = plurals.find(holding);
    checkArgument(piece != null || rules.findSeat(player) >= 0, "%s has only pieces", player);
    if (variantLines.keep(holding, true, player, line)) {
      return;
    }
    // A variant may add a piece named "knight": then what follows tells which is meant.
    if (piece != null && (!HOLDINGS.contains(holding) || PLACE.matcher(line.peek()).matches())) {
      do {
        place(line, PlacedPiece.of(player, piece, words.place(line, piece.site())));
      } while (line.hasNext());
    } else if (holding.equals("cards")) {
      Cards cards = words.cards(line);
      checkArgument(
          bank.contains(cards),
          "%s cannot hold %s: the bank has only %s left",
          player,
          cards,
          bank);
      bank = bank.minus(cards);
      position.cards(player, cards);
    } else if (holding.equals("knights")) {
      int count = line.count("the number of knights played");
      position.played(player, count, draw(player, count, DevelopmentCard.KNIGHT));
    } else if (!line.skip(Vocabulary.NONE)) {
      do {
        developmentCard(line, player, holding);
        line.skipComma();
      } while (line.hasNext());
    }
  }

  private void place(Line line, PlacedPiece placed) {
    Place place = placed.place();
    checkArgument(rules.board.contains(place), "%s is not on the board", place);
    PlacedPiece earlier = taken.put(place, placed);
    checkArgument(earlier == null, "%s is taken: there is already %s", place, earlier);
    int supply = rules.box.supply(rules.box.pieces.indexOf(placed.piece()));
    checkArgument(
        used.add(Map.entry(placed.owner(), placed.piece()), 1) < supply,
        "%s is more than the supply of %s",
        placed,
        supply);
    position.place(placed.owner(), placed.piece(), place);
    blame.note(placed, line.number());
  }

  private void developmentCard(Line line, Player player, String holding) {
    DevelopmentCard card = words.developmentCards.read(line);
    if (holding.equals("new-development")) {
      position.newDevelopmentCards(player, draw(player, 1, card));
      blame.note(new Violation.NewCards(player), line.number());
    } else if (holding.equals("played")) {
      checkArgument(
          !card.equals(DevelopmentCard.VICTORY_POINT), "victory point cards are never played");
      position.played(player, 1, draw(player, 1, card));
    } else {
      position.developmentCards(player, draw(player, 1, card));
    }
  }

  private DevelopmentCard draw(Player player, int count, DevelopmentCard card) {
    int left = deck.remove(card, count);
    checkArgument(
        count <= left,
        "%s cannot have %s more %s: the deck has only %s left",
        player,
        count,
        card,
        left);
    return card;
  }

  private void holder(Line line, Award award) {
    checkArgument(held.add(award), "the holder of %s is given twice", award);
    words
        .playerOrNone(line)
        .ifPresentOrElse(
            player -> position.holder(award, player), () -> unheldLines.put(award, line.number()));
    blame.note(award, line.number());
  }

  GameState build(int turnLine) {
    variantLines.arrange(position, blame);
    GameState game = blame.attempt(turnLine, position::build);
    unheldLines.forEach(
        (award, line) -> {
          if (game.holder(award).isPresent()) {
            throw RecordException.at(
                line, game.holder(award).get() + " leads alone, and so holds " + award);
          }
        });
    return game;
  }
}
