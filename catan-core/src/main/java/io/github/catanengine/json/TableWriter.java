package io.github.catanengine.json;

import static io.github.catanengine.json.Spellings.CARDS;
import static io.github.catanengine.json.Spellings.PLAYERS;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.catanengine.GameConfig;
import io.github.catanengine.board.Piece;
import io.github.catanengine.internal.position.Misplacement;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.Snapshot;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes what everybody at the table can see, which snapshots and views spell alike. */
final class TableWriter {
  private TableWriter() {}

  static Map<String, Object> write(
      GameConfig config, PublicGame game, State s, Object[] variantStates) {
    Ruleset rules = s.rules();
    Snapshot progress = Snapshot.of(s);
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("config", ConfigJson.write(config));
    out.put("version", progress.version());
    out.put("outcomes", progress.outcomes());
    out.put("phase", game.phase().name());
    out.put("awaited", PLAYERS.write(rules, game.awaited()));
    out.put("winner", game.winner().map(Player::name));
    if (s.isOver() && s.winners() != Seats.of(s.winner())) {
      out.put("winners", PLAYERS.write(rules, game.winners()));
    }
    out.put("contenders", Lists.transform(progress.contenders(), TableWriter::contender));
    out.put("draft", progress.draft().map(draft -> draft(rules, draft)));
    out.put("turn", turn(progress));
    out.put("lastRoll", progress.lastRoll().map(Spellings::writeOutcome));
    AgendaJson.write(s, out);
    if (!game.board().equals(rules.board)) {
      out.put("board", BoardJson.write(game.board()));
    }
    out.put("robber", BoardJson.writeRobber(rules.board, game.robber()));
    out.put("pieces", Lists.transform(game.pieces(), placed -> piece(s, placed)));
    out.put("awards", Maps.toMap(game.awards(), award -> game.holder(award).map(Player::name)));
    out.put("bank", CARDS.write(rules, game.bank()));
    Map<String, Object> piles = new LinkedHashMap<>();
    rules
        .hooks
        .piles
        .all()
        .forEach(pile -> piles.put(pile.name(), CARDS.write(rules, game.cardsIn(pile))));
    out.put("piles", piles);
    out.put("offers", Spellings.OFFER.list().write(rules, game.offers()));
    ShelfJson.write(game, s, out);
    if (!game.neutrals().isEmpty()) {
      out.put("neutrals", Lists.transform(game.neutrals(), neutral -> neutral(s, neutral.seat())));
    }
    Map<String, Object> states = new LinkedHashMap<>();
    for (AddedState<?> state : rules.hooks.states) {
      states.put(name(state), state(rules, state, variantStates));
    }
    out.put("variantState", states);
    return out;
  }

  /** Returns the public part of a player's entry. */
  static Map<String, Object> player(State s, int seat) {
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("name", s.player(seat).name());
    if (s.hasResigned(seat)) {
      out.put("resigned", true);
    }
    out.put("played", developmentCards(s.rules(), s.played(seat)));
    out.put("discardsOwed", s.discardsOwed(seat));
    addOwned(s, seat, out);
    ShelfJson.writeCounters(s, /* shared= */ false, seat, out);
    return out;
  }

  private static Object neutral(State s, int seat) {
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("name", s.player(seat).name());
    addOwned(s, seat, out);
    return out;
  }

  private static void addOwned(State s, int seat, Map<String, Object> out) {
    Box box = s.rules().box;
    int[] added = new int[box.pieces.size()];
    Arrays.setAll(added, piece -> s.pieces().left(seat, piece) - box.supply(piece));
    IntStream.range(0, s.rules().places.size())
        .filter(place -> s.pieces().owner(place) == seat)
        .forEach(place -> added[s.pieces().kind(place)]++);
    Map<Piece, Integer> changes =
        Maps.toMap(box.pieces.all(), kind -> added[box.pieces.indexOf(kind)]);
    out.put("roadLength", s.pieces().roadLength(seat));
    putIfAny(out, "addedPieces", Maps.filterValues(changes, count -> count != 0));
  }

  /** Leaves out what only some variants use, so that other games' texts stay as they were. */
  static void putIfAny(Map<String, Object> out, String key, Map<?, ?> members) {
    if (!members.isEmpty()) {
      out.put(key, members);
    }
  }

  /** Adds the cards that only their owner sees. */
  static void addHeld(State s, int seat, Map<String, Object> out) {
    Ruleset rules = s.rules();
    out.put("hand", CARDS.write(rules, rules.box.unpack(s.hand(seat))));
    out.put("developmentCards", developmentCards(rules, s.development(seat)));
    out.put("newDevelopmentCards", developmentCards(rules, seat == s.current() ? s.bought() : 0));
  }

  static Object developmentCards(Ruleset rules, long bundle) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    rules.box.unpackDeck(bundle).forEach(card -> counts.merge(card.name(), 1, Integer::sum));
    return counts;
  }

  static String name(AddedState<?> state) {
    return state.variant() + "/" + state.key().name();
  }

  private static <S> Object state(Ruleset rules, AddedState<S> state, Object[] values) {
    return Spelling.of(state.key().form()).write(rules, state.in(values));
  }

  private static Object piece(State s, PlacedPiece placed) {
    Map<String, Object> out = new LinkedHashMap<>(Spellings.writePlaced(s.rules(), placed));
    if (Misplacement.of(s, s.rules().places.numberOf(placed.place())).isPresent()) {
      out.put("exempt", true);
    }
    return out;
  }

  private static Object contender(Snapshot.Contender contender) {
    return ImmutableMap.of("player", contender.player().name(), "total", contender.total());
  }

  private static Object draft(Ruleset rules, Snapshot.Draft draft) {
    return ImmutableMap.of(
        "placement", draft.placement(),
        "settlement", Spellings.CORNER.optional().write(rules, draft.settlement()));
  }

  private static Object turn(Snapshot progress) {
    Snapshot.Course course = progress.course();
    Map<String, Object> out = new LinkedHashMap<>(Spellings.writeTurn(course.turn()));
    out.put("number", course.number());
    out.put("roller", course.roller().name());
    out.put("rolled", course.rolled());
    out.put("cardPlayed", course.cardPlayed());
    out.put("tradingOver", course.tradingOver());
    out.put("robberDue", course.robberDue());
    out.put("freeRoads", course.freeRoads());
    out.put("ended", course.ended());
    return out;
  }
}
