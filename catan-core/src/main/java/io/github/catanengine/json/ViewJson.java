package io.github.catanengine.json;

import static io.github.catanengine.json.Spellings.CARDS;

import com.google.common.collect.Maps;
import io.github.catanengine.PlayerView;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.hidden.Dealer;
import io.github.catanengine.internal.hidden.Knowledge;
import io.github.catanengine.internal.hidden.Sight;
import io.github.catanengine.internal.position.Flaw;
import io.github.catanengine.internal.position.Rehearsal;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.rules.Scoring;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.VariantRegistry;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** What one viewer knows. Of the stand-in's invented cards, only their numbers are written. */
final class ViewJson {
  /** The whole board, where {@code board} hides some of it and the configuration's is outdated. */
  private static final String STAND_IN = "standInBoard";

  /** A variant's sampler need not know all that its rules count on, so one deal proves little. */
  private static final int MOST_REHEARSALS = 64;

  private ViewJson() {}

  static Map<String, Object> write(PlayerView view) {
    Knowledge known = Internals.knowledgeOf(view);
    State s = known.standIn();
    Ruleset rules = s.rules();
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("viewer", view.viewer().map(Player::name));
    out.putAll(TableWriter.write(view.config(), view, s, known.seenStates()));
    if (s.hasFaceDown() && !s.layout().board.equals(rules.board)) {
      out.put(STAND_IN, BoardJson.write(s.layout().board));
    }
    out.put("deckSize", view.deckSize());
    out.put("players", view.players().stream().map(player -> player(view, known, player)).toList());
    if (view.viewer().isPresent()) {
      TableWriter.addHeld(s, known.viewer(), out);
    } else {
      List.of("hand", "developmentCards", "newDevelopmentCards")
          .forEach(key -> out.put(key, Map.of()));
    }
    out.put("points", view.points());
    out.put("round", view.round());
    out.put(
        "legalActions", view.legalActions().stream().map(Family.actions(rules)::write).toList());
    out.put("components", DrawingJson.components(rules));
    out.put("marks", view.marks().stream().map(mark -> DrawingJson.mark(rules, mark)).toList());
    if (rules.hooks.artists.length > 0) {
      out.put("artwork", DrawingJson.artwork(rules, view.artwork()));
    }
    return out;
  }

  private static Object player(PlayerView view, Knowledge known, Player player) {
    State s = known.standIn();
    Ruleset rules = s.rules();
    int seat = player.seat();
    Map<String, Object> out = TableWriter.player(s, seat);
    out.put("handSize", view.handSize(player));
    out.put("developmentCardCount", view.developmentCardCount(player));
    out.put(
        "newDevelopmentCardCount", seat == s.current() ? rules.box.deckLanes.size(s.bought()) : 0);
    out.put(
        "victoryCards", s.isOver() ? Optional.of(Scoring.victoryCards(s, seat)) : Optional.empty());
    out.put("visiblePoints", view.visiblePoints(player));
    out.put("winningScore", view.winningScore(player));
    out.put("discardLimit", view.discardLimit(player));
    out.put("piecesLeft", Maps.toMap(view.pieceKinds(), piece -> view.piecesLeft(player, piece)));
    out.put("tradeRates", Maps.toMap(view.resources(), given -> view.tradeRate(player, given)));
    out.put(
        "costs",
        Maps.toMap(view.pieceKinds(), piece -> CARDS.write(rules, view.cost(player, piece))));
    out.put("developmentCardCost", CARDS.write(rules, view.developmentCardCost(player)));
    TableWriter.putIfAny(out, "holdings", view.holdings(player));
    if (known.sees(seat) && seat != known.viewer()) {
      TableWriter.addHeld(s, seat, out);
    }
    return out;
  }

  static PlayerView read(Node root, Supplier<VariantRegistry> registry) {
    root.allow("points", "round", "legalActions", "components", "marks", "artwork");
    Ruleset rules = ConfigJson.readRules(root.get("config"), registry);
    Optional<Player> player = Spellings.PLAYER.optional().read(rules, root.get("viewer"));
    int viewer = player.map(Player::seat).orElse(Seats.NOBODY);
    Optional<Node> board = root.find("board");
    boolean hidesBoard = root.find("faceDown").isPresent();
    TableReader table =
        new TableReader(
            root, rules, OptionalLong.empty(), hidesBoard ? root.find(STAND_IN) : board);
    if (hidesBoard && !table.s.hasFaceDown()) {
      throw root.get("faceDown").error("it is left out when nothing lies face down");
    }
    int open = readOpenHands(root, table, viewer);
    dealHands(root, table, open);
    dealDevelopmentCards(root, table, open);

    Object[] initial = new Object[rules.hooks.states.length];
    Arrays.setAll(
        initial, slot -> rules.hooks.states[slot].redact(table.s.variantStates(), player));
    Object[] seen = table.readVariantStates(initial);
    table.finish();

    Node states = root.get("variantState");
    Knowledge known = states.judge(() -> Knowledge.of(table.s, viewer, open, seen));
    int misplaced = open ^ root.judge(() -> Sight.of(known.standIn(), viewer));
    if (misplaced != 0) {
      throw table
          .player(Seats.first(misplaced))
          .member("hand")
          .error("a view has exactly the hands that its viewer sees");
    }
    if (!states.judge(() -> Knowledge.of(known.standIn(), viewer)).equals(known)) {
      throw states.error("this is not the state as the viewer could see it");
    }
    table.check(known.standIn(), open);
    PlayerView view = Internals.view(known);
    states.judge(view::marks);
    states.judge(view::artwork);
    states.judge(() -> List.copyOf(view.legalActions()));
    states.attempt(() -> view.players().forEach(view::holdings));
    table.refuse(root.judge(() -> rehearse(known)));
    return view;
  }

  /** Returns why no game that is dealt from the view can be played on, if that shows. */
  private static Optional<Flaw> rehearse(Knowledge known) {
    RandomGenerator random = SeededRandom.of(0, "trial");
    Optional<Flaw> flaw = Rehearsal.check(Dealer.sample(known, random));
    for (int deals = 1; deals < MOST_REHEARSALS && flaw.isPresent(); deals++) {
      flaw = Rehearsal.check(Dealer.sample(known, random));
    }
    return flaw;
  }

  /** Deals the hands that the text gives, and returns their seats. */
  private static int readOpenHands(Node root, TableReader table, int viewer) {
    int open = 0;
    for (int seat = 0; seat < table.s.rules().seats; seat++) {
      if (seat == viewer
          || (table.s.rules().hooks.sights.length > 0 && table.player(seat).has("hand"))) {
        table.readHeld(seat, seat == viewer ? root : table.player(seat));
        open |= Seats.of(seat);
      }
    }
    if (viewer == Seats.NOBODY) {
      for (String key : List.of("hand", "developmentCards", "newDevelopmentCards")) {
        root.get(key)
            .forEachMember(
                card -> {
                  throw card.error("an onlooker holds no cards");
                });
      }
    }
    return open;
  }

  /** Deals the opponents any of the cards that are unaccounted for. */
  private static void dealHands(Node root, TableReader table, int open) {
    State s = table.s;
    Box box = s.rules().box;
    Node bank = root.get("bank");
    Cards banked = CARDS.read(s.rules(), bank);
    if (!box.unpack(s.bank()).contains(banked)) {
      throw bank.error(
          "cards are not conserved: the rest of the game leaves " + box.unpack(s.bank()));
    }
    long unseen = s.bank() - box.pack(banked);
    for (int seat = 0; seat < s.rules().seats; seat++) {
      Node size = table.player(seat).get("handSize");
      if (!Seats.has(open, seat)) {
        long hand = box.cardLanes.first(unseen, size.count());
        CardChanges.produce(s, seat, hand);
        unseen -= hand;
      }
      expect(size, s.handSize(seat));
    }
    if (unseen != 0) {
      throw bank.error("cards are not conserved: " + box.cardLanes.size(unseen) + " are missing");
    }
  }

  /** After a win the victory point cards are shown, so no hidden card is one. */
  private static void dealDevelopmentCards(Node root, TableReader table, int open) {
    State s = table.s;
    Lanes lanes = s.rules().box.deckLanes;
    for (int seat = 0; seat < s.rules().seats; seat++) {
      Node node = table.player(seat);
      node.allow(
          "visiblePoints",
          "winningScore",
          "discardLimit",
          "piecesLeft",
          "tradeRates",
          "costs",
          "developmentCardCost",
          "holdings");
      if (!s.isOver() && node.find("victoryCards").isPresent()) {
        throw node.get("victoryCards").error("victory point cards are shown only after a win");
      }
      Node count = node.get("developmentCardCount");
      if (!Seats.has(open, seat)) {
        long points = s.isOver() ? lanes.only(s.deck(), Box.VICTORY_POINT) : 0;
        long shown =
            s.isOver()
                ? lanes.first(points, Math.min(count.count(), node.get("victoryCards").count()))
                : 0;
        Secrets.setDevelopment(
            s, seat, shown + lanes.first(s.deck() - points, count.count() - lanes.size(shown)));
      }
      expect(count, lanes.size(s.development(seat)));
      if (s.isOver()) {
        expect(node.get("victoryCards"), Scoring.victoryCards(s, seat));
      }
      Node fresh = node.get("newDevelopmentCardCount");
      if (seat == s.current() && !Seats.has(open, seat)) {
        Secrets.setBought(s, lanes.first(s.development(seat), fresh.count()));
      }
      expect(fresh, seat == s.current() ? lanes.size(s.bought()) : 0);
    }
    expect(root.get("deckSize"), lanes.size(s.deck()));
  }

  private static void expect(Node count, int possible) {
    if (count.count() != possible) {
      throw count.error("the rest of the game leaves " + possible + ", not " + count.count());
    }
  }
}
