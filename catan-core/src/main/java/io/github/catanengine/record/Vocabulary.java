package io.github.catanengine.record;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the players, cards, pieces, awards and places of one game. */
final class Vocabulary {
  static final String NONE = "none";

  private static final int LONGEST_PLACE = 20;

  final Names<Player> players;
  final Names<Resource> resources;
  final Names<DevelopmentCard> developmentCards;
  final Names<Piece> pieces;
  final Names<Award> awards;
  final Names<Terrain> terrains;

  /** The players and the neutrals. */
  final Names<Player> owners;

  private final Map<String, String> synonyms;
  private final Topology places;

  Vocabulary(Ruleset rules) {
    players = new Names<>("player", rules.players(), Player::name);
    resources = resourcesOf(rules.box);
    developmentCards = developmentCardsOf(rules.box);
    pieces = piecesOf(rules.box);
    awards = new Names<>("award", rules.hooks.awards.all(), Award::name);
    // Nobody holds an award that a variant takes out, and a record may say so.
    List.of(Award.LONGEST_ROAD, Award.LARGEST_ARMY)
        .forEach(base -> awards.alias(base.name(), base));
    terrains = BoardLines.terrainsOf(rules.box);
    owners = new Names<>("player", rules.roster.owners().all(), Player::name);
    places = rules.places;
    synonyms = rules.hooks.lines.synonyms;
    List.of(resources, developmentCards, pieces, awards, terrains).forEach(this::addSynonyms);
  }

  /** Lets the variants' synonyms stand for those of their meanings that are among some names. */
  <T> void addSynonyms(Names<T> names) {
    synonyms.forEach(
        (word, meaning) -> {
          T thing = names.find(meaning);
          if (thing != null) {
            names.alias(word, thing);
          }
        });
  }

  /** Returns what a word means: itself, unless it is a variant's synonym. */
  String meaning(String word) {
    return synonyms.getOrDefault(word, word);
  }

  Harbor harbor(Line line) {
    return harbor(line, resources);
  }

  static Harbor harbor(Line line, Names<Resource> resources) {
    return line.skip("any") ? Harbor.ANY : Harbor.of(resources.read(line, "any"));
  }

  /** Returns the names that a box decides, sort by sort. */
  static Stream<Names<?>> componentsOf(Box box) {
    return Stream.of(
        resourcesOf(box),
        developmentCardsOf(box),
        piecesOf(box),
        BoardLines.terrainsOf(box),
        PositionLines.holdingsOf(box, List.of()));
  }

  private static Names<DevelopmentCard> developmentCardsOf(Box box) {
    return new Names<>("development card", box.developmentCards.all(), DevelopmentCard::name);
  }

  private static Names<Piece> piecesOf(Box box) {
    return new Names<>("piece", box.pieces.all(), Piece::name);
  }

  static Names<Resource> resourcesOf(Box box) {
    Names<Resource> resources = new Names<>("resource", box.resources.all(), Resource::name);
    Reserved.ALIASES.forEach(
        (alias, name) -> resources.alias(alias, requireNonNull(resources.find(name))));
    return resources;
  }

  Optional<Player> playerOrNone(Line line) {
    return line.skip(NONE) ? Optional.empty() : Optional.of(owners.read(line, NONE));
  }

  /** Takes cards up to the outcome or the end of the line. */
  Cards cards(Line line) {
    return cards(line, rest -> true);
  }

  /**
   * Takes {@code none}, or one card and as many more as follow.
   *
   * @param goesOn tells whether the next word is still meant for the cards
   * @param others what else could follow, to find a near miss among
   */
  Cards cards(Line line, Predicate<Line> goesOn, String... others) {
    Cards cards = Cards.none();
    if (line.skip(NONE)) {
      return cards;
    } else if (!line.hasArgument()) {
      throw line.expected("cards, such as '2 wool 1 ore' or 'none',");
    }
    do {
      int count = Line.isCount(line.peek()) ? line.count("a count") : 1;
      cards = cards.plus(count, resources.read(line, others));
      line.skipComma();
    } while (line.hasArgument() && goesOn.test(line));
    return cards;
  }

  /** Returns whether a card comes next, with or without a count. */
  boolean atCard(Line line) {
    return resources.has(line.peek(Line.isCount(line.peek()) ? 1 : 0));
  }

  static Hex hex(Line line) {
    return Hex.parse(placeWord(line, "a hex"));
  }

  static Side side(Line line) {
    return Side.parse(placeWord(line, "a side"));
  }

  /** Takes a place of one kind, on the board or off it. */
  Place place(Line line, Class<? extends Place> kind) {
    if (kind == Corner.class) {
      return canonical(Corner.parse(placeWord(line, "a corner")));
    }
    return canonical(kind == Side.class ? side(line) : hex(line));
  }

  private static String placeWord(Line line, String what) {
    String word = line.word(what);
    if (word.length() > LONGEST_PLACE) {
      throw new IllegalArgumentException(Choices.quote(word) + " is not " + what);
    }
    return word;
  }

  /** Returns a place in the board's own spelling, if it is on the board. */
  Place canonical(Place place) {
    return places.canonical(place);
  }
}
