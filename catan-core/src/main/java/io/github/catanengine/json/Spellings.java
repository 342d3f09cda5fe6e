package io.github.catanengine.json;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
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
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Harbors;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** How the game's own values are spelled. */
final class Spellings {
  static final Spelling<Integer> NUMBER =
      new Spelling<>((rules, number) -> number, (rules, node) -> node.number());
  static final Spelling<Integer> COUNT =
      new Spelling<>((rules, count) -> count, (rules, node) -> node.count());
  static final Spelling<Boolean> FLAG =
      new Spelling<>((rules, flag) -> flag, (rules, node) -> node.flag());
  static final Spelling<String> WORD =
      new Spelling<>(
          (rules, word) -> Words.checkName(word), (rules, node) -> node.word(Words::checkName));

  static final Spelling<Player> PLAYER = named("player", Ruleset::players);

  /** A player or a neutral. */
  static final Spelling<Player> OWNER = named("player", rules -> rules.roster.owners().all());

  static final Spelling<List<Player>> PLAYERS =
      new Spelling<>(PLAYER.list().writer(), Spellings::readPlayers);
  static final Spelling<Resource> RESOURCE = named("resource", rules -> rules.box.resources.all());
  static final Spelling<DevelopmentCard> DEVELOPMENT_CARD =
      named("development card", rules -> rules.box.developmentCards.all());
  static final Spelling<Piece> PIECE = named("piece", rules -> rules.box.pieces.all());
  static final Spelling<Award> AWARD = named("award", rules -> rules.hooks.awards.all());
  static final Spelling<Phase> PHASE = named("phase", rules -> rules.hooks.phases.all());

  static final Spelling<Step> STEP = named("step", rules -> rules.hooks.sequence.steps.all());
  static final Spelling<Counter> COUNTER =
      named("counter", rules -> rules.hooks.shelf.counters.all());
  static final Spelling<Marker> MARKER = named("marker", rules -> rules.hooks.shelf.markers.all());
  static final Spelling<Terrain> TERRAIN = named("terrain", rules -> rules.box.terrains.all());
  static final Spelling<Harbor> HARBOR =
      named("harbor", rules -> Harbors.of(rules.box.resources.all()));

  static final Spelling<Hex> HEX = place(Hex::parse);
  static final Spelling<Corner> CORNER = place(Corner::parse);
  static final Spelling<Side> SIDE = place(Side::parse);

  static final Spelling<Cards> CARDS =
      new Spelling<>((rules, cards) -> writeCards(cards), Spellings::readCards);
  static final Spelling<Outcome> OUTCOME =
      new Spelling<>((rules, outcome) -> writeOutcome(outcome), (rules, node) -> readOutcome(node));
  static final Spelling<Pile> PILE =
      new Spelling<>((rules, pile) -> writePile(pile), Spellings::readPile);
  static final Spelling<Turn> TURN = object((rules, turn) -> writeTurn(turn), Spellings::readTurn);
  static final Spelling<OpenOffer> OFFER = object(Spellings::writeOffer, Spellings::readOffer);
  static final Spelling<PlacedPiece> PLACED_PIECE =
      object(Spellings::writePlaced, Spellings::readPlaced);

  /** Any place, keyed by its sort, as {@code c3.NE} could be a corner or a side. */
  static final Spelling<Place> PLACE = object(Spellings::writeKeyed, Spellings::readKeyed);

  private Spellings() {}

  private static <T> Spelling<T> named(String what, Function<Ruleset, List<T>> all) {
    return new Spelling<>(
        (rules, thing) -> thing.toString(),
        (rules, node) -> node.oneOf(what, all.apply(rules), String::valueOf));
  }

  private static <T> Spelling<T> object(
      BiFunction<Ruleset, T, Object> writer, BiFunction<Ruleset, Node, T> reader) {
    return new Spelling<>(writer, (rules, node) -> node.object(same -> reader.apply(rules, same)));
  }

  private static <P extends Place> Spelling<P> place(Function<String, P> parser) {
    return new Spelling<>(Spellings::writePlace, (rules, node) -> node.word(parser));
  }

  /** A place has the board's own spelling, so that clients can compare places as strings. */
  private static String writePlace(Ruleset rules, Place place) {
    return rules.places.canonical(place).toString();
  }

  static String site(Class<?> sort) {
    return sort == Hex.class ? "hex" : sort == Corner.class ? "corner" : "side";
  }

  static Map<String, Object> writeKeyed(Ruleset rules, Place place) {
    return Map.of(site(place.getClass()), writePlace(rules, place));
  }

  private static Place readKeyed(Ruleset rules, Node node) {
    return readPlace(
        rules, node, node.has("hex") ? Hex.class : node.has("side") ? Side.class : Corner.class);
  }

  private static Place readPlace(Ruleset rules, Node owner, Class<?> sort) {
    Spelling<? extends Place> spelling =
        sort == Hex.class ? HEX : sort == Corner.class ? CORNER : SIDE;
    return spelling.read(rules, owner.get(site(sort)));
  }

  private static List<Player> readPlayers(Ruleset rules, Node node) {
    List<Player> players = new ArrayList<>();
    node.forEach(
        item -> {
          Player player = PLAYER.read(rules, item);
          if (players.contains(player)) {
            throw item.error(player + " is listed twice");
          }
          players.add(player);
        });
    return players;
  }

  static Object writeCards(Cards cards) {
    return Maps.toMap(cards.kinds(), cards::count);
  }

  private static Cards readCards(Ruleset rules, Node node) {
    List<Cards> kinds = new ArrayList<>();
    node.forEachMember(
        count ->
            kinds.add(Cards.of(count.count(), count.keyOf("resource", rules.box.resources.all()))));
    return node.judge(() -> kinds.stream().reduce(Cards.none(), Cards::plus));
  }

  static Object writeOutcome(Outcome outcome) {
    return outcome.name().isPresent() ? outcome.name().get() : outcome.faces();
  }

  static Outcome readOutcome(Node node) {
    if (node.isText()) {
      return node.judge(() -> readParts(node.text()));
    }
    int[] faces = IntStream.range(0, node.size()).map(die -> node.at(die).count()).toArray();
    return node.judge(() -> Outcome.dice(faces));
  }

  private static Outcome readParts(String text) {
    String[] parts = text.split(" ", -1);
    return Outcome.of(parts[0], Arrays.copyOfRange(parts, 1, parts.length));
  }

  private static Object writePile(Pile pile) {
    return pile.owner().isPresent() ? Map.of("hand", pile.owner().get().name()) : pile.name();
  }

  private static Pile readPile(Ruleset rules, Node node) {
    if (!node.isText()) {
      return node.object(hand -> Pile.hand(PLAYER.read(rules, hand.get("hand"))));
    }
    List<Pile> open = new ArrayList<>(rules.hooks.piles.all());
    open.add(0, Pile.BANK);
    return node.oneOf("pile", open, Pile::name);
  }

  static Map<String, Object> writeTurn(Turn turn) {
    List<String> withheld =
        Arrays.stream(Turn.Right.values())
            .filter(right -> !turn.allows(right))
            .map(Words::of)
            .toList();
    return ImmutableMap.of(
        "player", turn.player().name(), "extra", turn.isExtra(), "withheld", withheld);
  }

  static Turn readTurn(Ruleset rules, Node node) {
    Player player = PLAYER.read(rules, node.get("player"));
    List<Turn.Right> rights = List.of(Turn.Right.values());
    List<Turn.Right> withheld =
        node.get("withheld").list(right -> right.oneOf("right", rights, Words::of));
    return (node.get("extra").flag() ? Turn.extra(player) : Turn.regular(player))
        .without(withheld.toArray(new Turn.Right[0]));
  }

  private static Object writeOffer(Ruleset rules, OpenOffer offer) {
    return ImmutableMap.of(
        "player", offer.player().name(),
        "gives", CARDS.write(rules, offer.gives()),
        "wants", CARDS.write(rules, offer.wants()),
        "toSeveral", offer.isToSeveral(),
        "awaited", PLAYERS.write(rules, offer.awaited()));
  }

  private static OpenOffer readOffer(Ruleset rules, Node node) {
    Player maker = PLAYER.read(rules, node.get("player"));
    Cards gives = CARDS.read(rules, node.get("gives"));
    Cards wants = CARDS.read(rules, node.get("wants"));
    List<Player> addressees = new ArrayList<>(PLAYERS.read(rules, node.get("awaited")));
    boolean toSeveral = node.get("toSeveral").flag();
    if (addressees.isEmpty() || addressees.contains(maker)) {
      throw node.get("awaited").error("an open offer awaits opponents of its maker");
    } else if (!toSeveral && addressees.size() > 1) {
      throw node.get("toSeveral").error("the offer awaits several players");
    } else if (toSeveral) {
      // The maker stands in for the addressees who have answered.
      addressees.add(maker);
    }
    return OpenOffer.of(maker, gives, wants, addressees).answeredBy(maker);
  }

  static Map<String, Object> writePlaced(Ruleset rules, PlacedPiece placed) {
    return ImmutableMap.of(
        "player",
        placed.owner().name(),
        "piece",
        placed.piece().name(),
        site(placed.piece().site()),
        writePlace(rules, placed.place()));
  }

  private static PlacedPiece readPlaced(Ruleset rules, Node node) {
    Player owner = OWNER.read(rules, node.get("player"));
    Piece piece = PIECE.read(rules, node.get("piece"));
    return PlacedPiece.of(owner, piece, readPlace(rules, node, piece.site()));
  }
}
