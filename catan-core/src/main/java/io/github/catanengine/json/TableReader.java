package io.github.catanengine.json;

import static io.github.catanengine.json.Spellings.CARDS;
import static io.github.catanengine.json.Spellings.PLAYER;
import static io.github.catanengine.json.Spellings.PLAYERS;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.board.Corner;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.position.Flaw;
import io.github.catanengine.internal.position.Soundness;
import io.github.catanengine.internal.rules.GameReader;
import io.github.catanengine.internal.rules.SetUp;
import io.github.catanengine.internal.rules.Turns;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Guards;
import io.github.catanengine.internal.state.OfferChanges;
import io.github.catanengine.internal.state.SeatChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.Snapshot;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Sets a table up again from what {@link TableWriter} wrote. Every card and piece is taken out of
 * the box, so none can be made up.
 */
final class TableReader {
  /** Leaves counters room to go on counting. */
  private static final int MOST_STEPS = 2_000_000_000;

  final State s;
  private final Node root;
  private final Ruleset rules;
  private final List<Node> owners;

  /**
   * Reads all that is public but the variants' state, leaving hidden cards in bank and deck.
   *
   * @param board the whole board, unless it is the configuration's
   */
  TableReader(Node root, Ruleset rules, OptionalLong seed, Optional<Node> board) {
    this.root = root;
    this.rules = rules;
    this.s = new State(rules, seed);
    this.owners =
        ImmutableList.<Node>builder()
            .addAll(entries("players", rules.players()))
            .addAll(
                rules.owners > rules.seats
                    ? entries("neutrals", rules.roster.neutrals())
                    : List.of())
            .build();
    new PiecesReader(root, s).read(owners, board);
    rules.players().forEach(this::readResignation);
    readProgress().restore(s);
    AgendaJson.read(root, s);
    ShelfJson.read(root, s);
    root.get("offers").forEach(this::readOffer);
    root.get("piles").forEachMember(this::readPile);
    rules.players().forEach(this::readPlayer);
    readWinners(root.get("winner"));
  }

  private List<Node> entries(String key, List<Player> seated) {
    Node entries = root.get(key);
    if (entries.size() != seated.size()) {
      throw entries.error("the game has " + seated.size() + " " + key + ", not " + entries.size());
    }
    List<Node> all = entries.list(entry -> entry);
    for (int i = 0; i < all.size(); i++) {
      Node name = all.get(i).get("name");
      if (!name.word().equals(seated.get(i).name())) {
        throw name.error("this is the seat of " + seated.get(i));
      }
    }
    return all;
  }

  Node player(int seat) {
    return owners.get(seat);
  }

  private void readResignation(Player player) {
    player(player.seat())
        .find("resigned")
        .filter(Node::flag)
        .ifPresent(node -> node.attempt(() -> SeatChanges.resign(s, player.seat())));
  }

  private Snapshot readProgress() {
    int version = root.get("version").number(0, MOST_STEPS);
    return new Snapshot(
        version,
        root.get("outcomes").number(0, s.resigned() == 0 ? version : MOST_STEPS),
        readContenders(root.get("contenders")),
        root.find("draft").map(draft -> draft.object(this::readDraft)),
        root.get("turn").object(this::readCourse),
        root.find("lastRoll").map(TableReader::readRoll));
  }

  private List<Snapshot.Contender> readContenders(Node all) {
    List<Snapshot.Contender> contenders = new ArrayList<>();
    all.forEach(
        node -> {
          Player player = PLAYER.read(rules, node.get("player"));
          if (contenders.stream().anyMatch(earlier -> earlier.player().equals(player))) {
            throw node.error(player + " is listed twice");
          }
          contenders.add(
              new Snapshot.Contender(player, node.find("total").map(total -> total.number(2, 12))));
          node.refuseOtherKeys();
        });
    return contenders;
  }

  private Snapshot.Draft readDraft(Node node) {
    return new Snapshot.Draft(
        node.get("placement").number(1, SetUp.placements(rules)),
        node.find("settlement")
            .map(
                corner ->
                    corner.word(
                        name -> rules.places.corner(rules.places.numberOf(Corner.parse(name))))));
  }

  private Snapshot.Course readCourse(Node node) {
    Node freeRoads = node.get("freeRoads");
    return new Snapshot.Course(
        Spellings.readTurn(rules, node),
        node.get("number").number(0, MOST_STEPS),
        PLAYER.read(rules, node.get("roller")),
        node.get("rolled").flag(),
        node.get("cardPlayed").flag(),
        node.get("tradingOver").flag(),
        node.get("robberDue").flag(),
        freeRoads.judge(() -> Guards.freeRoads(freeRoads.number())),
        node.get("ended").flag());
  }

  private static Outcome readRoll(Node node) {
    if (node.size() != 2) {
      throw node.error("a roll is of two dice");
    }
    return Outcome.dice(node.at(0).number(1, 6), node.at(1).number(1, 6));
  }

  private void readOffer(Node node) {
    OpenOffer offer = Spellings.OFFER.read(rules, node);
    if (s.offers().stream().anyMatch(earlier -> earlier.player().seat() >= offer.player().seat())) {
      throw node.error("offers are listed in seating order, one for a player at most");
    }
    OfferChanges.open(s, offer);
  }

  private void readPile(Node node) {
    deal(node, node.keyOf("pile", rules.hooks.piles.all(), Pile::name));
  }

  private void deal(Node node, Pile to) {
    Cards cards = CARDS.read(rules, node);
    Cards left = rules.box.unpack(s.bank());
    if (!left.contains(cards)) {
      throw node.error("the game does not have " + cards + " more: it has only " + left + " left");
    }
    CardChanges.move(s, Pile.BANK, to, cards);
  }

  private void readPlayer(Player player) {
    int seat = player.seat();
    Node node = player(seat);
    Secrets.addPlayed(s, seat, fromDeck(node.get("played")));
    CardChanges.requireDiscard(s, seat, node.get("discardsOwed").count());
    ShelfJson.readCounters(node, /* shared= */ false, seat, s);
  }

  private void readWinners(Node first) {
    Optional<Player> winner = PLAYER.optional().read(rules, first);
    List<Player> winners =
        root.find("winners").map(all -> PLAYERS.read(rules, all)).orElse(winner.stream().toList());
    winners.forEach(player -> TurnChanges.win(s, player.seat(), 0));
    if (!winner.equals(Seats.player(rules, s.winner()))) {
      throw first.error("this is the first of the winners, clockwise from the player on turn");
    } else if (s.isOver()
        && s.winners() != Seats.of(s.current())
        && rules.hooks.winners.length == 0
        && s.resigned() == 0) {
      throw first.error("only the player on turn can win");
    }
  }

  /** Deals the cards that only their owner sees. */
  void readHeld(int seat, Node node) {
    deal(node.get("hand"), Pile.hand(s.player(seat)));
    Secrets.setDevelopment(s, seat, fromDeck(node.get("developmentCards")));
    Node fresh = node.get("newDevelopmentCards");
    long bought = developmentCards(fresh, s.development(seat), s.player(seat) + " holds");
    if (seat == s.current()) {
      Secrets.setBought(s, bought);
    } else if (bought != 0) {
      throw fresh.error("only the player on turn has new cards");
    }
  }

  long fromDeck(Node node) {
    return developmentCards(node, s.deck(), "the rest of the game leaves");
  }

  private long developmentCards(Node node, long source, String sourceName) {
    Box box = rules.box;
    long[] bundle = {0};
    node.forEachMember(
        count -> {
          DevelopmentCard card = count.keyOf("development card", box.developmentCards.all());
          int kind = box.developmentCards.indexOf(card);
          int there = box.deckLanes.count(source, kind);
          if (count.count() > there) {
            throw count.error(
                sourceName + " only " + there + " " + card + ", not " + count.count());
          }
          bundle[0] += box.deckLanes.of(count.count(), kind);
        });
    return bundle[0];
  }

  /** Returns the variants' states. One that is left out, as from before it existed, is initial. */
  Object[] readVariantStates(Object[] initial) {
    Object[] values = initial.clone();
    List<AddedState<?>> states = List.of(rules.hooks.states);
    root.get("variantState")
        .forEachMember(
            node -> {
              AddedState<?> state = node.keyOf("state", states, TableWriter::name);
              values[state.slot()] = Spelling.of(state.key().form()).read(rules, node);
            });
    return values;
  }

  /** Works out what the game waits for, which must be what the text says. */
  void finish() {
    owners.forEach(Node::refuseOtherKeys);
    root.find("agenda").orElse(root).attempt(() -> Turns.announce(s));
    Game game = GameReader.of(s);
    Node phase = root.get("phase");
    Node awaited = root.get("awaited");
    if (!Spellings.PHASE.read(rules, phase).equals(game.phase())) {
      throw phase.error("the rest of the game is in the phase " + game.phase());
    } else if (!PLAYERS.read(rules, awaited).equals(game.awaited())) {
      throw awaited.error("the rest of the game awaits " + Words.list(game.awaited()));
    }
  }

  /** Refuses a state that breaks a rule, judging hidden cards only for the seats that show them. */
  void check(State state, int openSeats) {
    refuse(root.judge(() -> Soundness.check(state, openSeats)));
  }

  void refuse(Optional<Flaw> flaw) {
    if (flaw.isPresent()) {
      throw locate(flaw.get()).error(flaw.get().reason());
    }
  }

  private Node locate(Flaw flaw) {
    return switch (flaw.part()) {
      case CONTENDERS -> root.get("contenders");
      case DRAFT -> root.find("draft").orElse(root.get("turn"));
      case TURN -> root.get("turn");
      case SEQUENCE -> root.get("sequence");
      case INVARIANT -> root;
      case PHASE -> root.get("phase");
      case WINNER -> root.get("winner");
      case ROBBER -> root.get("robber");
      case PIECES -> root.get("pieces");

      case AWARD -> root.get("awards").member(rules.hooks.awards.get(flaw.index()).name());
      case OFFER -> root.get("offers").at(flaw.index());
      case PLAYER -> player(flaw.index());
      case PLAYED -> player(flaw.index()).get("played");
      case DISCARDS -> player(flaw.index()).get("discardsOwed");
      case ROAD_LENGTH -> player(flaw.index()).get("roadLength");
      case VARIANT_STATE -> root.get("variantState");
    };
  }
}
