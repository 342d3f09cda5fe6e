package io.github.catanengine.internal.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.FieldNumbering;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Parts;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Places;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The robber moves to another hex, and its mover takes a card from an opponent there. */
final class Robber {
  /** Its forms are the hexes with nobody robbed, and then with each seat in turn. */
  static final Rule<MoveRobber> MOVE =
      new Rule<>(
          Codec.of(
              "robber",
              MoveRobber.class,
              (player, hex, victim) ->
                  victim
                      .map(robbed -> MoveRobber.of(player, hex, robbed))
                      .orElse(MoveRobber.of(player, hex)),
              Field.<MoveRobber>player(),
              Field.of("hex", Form.HEX, MoveRobber::hex),
              Field.of("victim", Form.PLAYER.optional(), MoveRobber::victim))) {
        @Override
        protected Numbering<MoveRobber> numbering(Parts parts) {
          return new FieldNumbering<>(parts, codec(), 2, 1);
        }

        @Override
        boolean check(Case c, MoveRobber move) {
          State s = c.s;
          int hex = s.rules().places.hexNumber(move.hex());
          return ((c.isRun() && c.seat == s.current()) || Turns.demand(c, Phases.ROBBER))
              && c.require(
                  mayGoTo(s, hex, variantHexes(s)), Refusal.Code.ROBBER_HEX, () -> whyNotOn(s, hex))
              && checkVictim(c, move, opponentsOn(s, hex));
        }

        @Override
        void list(State s, int seat, Moves out) {
          Hooks hooks = s.rules().hooks;
          out.reserve(2 * s.rules().places.hexes);
          Set<Hex> allowed = variantHexes(s);
          // Sparing a player is the one hook on victims that is the same for every hex.
          if (hooks.robberVictims.length > hooks.spares.length) {
            listHexByHex(s, first(s), allowed, out);
          } else {
            listAtOnce(s, first(s), allowed == null ? null : onBoard(s, allowed), out);
          }
        }

        @Override
        void perform(State s, int seat, int form) {
          int hexes = s.rules().places.hexes;
          int victim = form / hexes - 1;
          BoardChanges.moveRobber(s, form - (victim + 1) * hexes);
          if (victim != Seats.NOBODY) {
            int card = TurnChanges.draw(s, s.handSize(victim));
            CardChanges.steal(
                s, seat, victim, s.rules().box.cardLanes.kindAt(s.hand(victim), card));
          }
        }

        @Override
        Odds odds(State s, MoveRobber move) {
          return move.victim().map(victim -> Robber.odds(s, victim)).orElse(Odds.none());
        }

        @Override
        Sentence whyNot(State s, MoveRobber move, Outcome card) {
          return move.victim()
              .map(victim -> Reasons.IMPOSSIBLE_THEFT.with(victim, card))
              .orElseGet(() -> super.whyNot(s, move, card));
        }

        @Override
        public Optional<Function<Phrase, Outcome>> outcomeReader() {
          return Optional.of(line -> line.read(Form.RESOURCE).outcome());
        }
      };

  private Robber() {}

  private static int form(State s, int hex, int victim) {
    return (victim + 1) * s.rules().places.hexes + hex;
  }

  private static void listAtOnce(State s, int first, @Nullable PlaceSet<Hex> allowed, Moves out) {
    int words = Bits.words(s.rules().places.hexes);
    int opponents = unspared(s, Seats.all(s.rules().seats));
    for (int word = 0; word != words; word++) {
      out.addAll(
          first + form(s, word * Long.SIZE, Seats.NOBODY),
          open(s, allowed, word) & ~mustRobOn(s, opponents, word));
    }
    for (int victims = cardHolders(s) & opponents; victims != 0; victims = Seats.rest(victims)) {
      int victim = Seats.first(victims);
      for (int word = 0; word != words; word++) {
        out.addAll(
            first + form(s, word * Long.SIZE, victim),
            open(s, allowed, word) & s.estates().hexes(victim, word));
      }
    }
  }

  /** Returns one word of the set of hexes where there are opponents, and all of them hold cards. */
  private static long mustRobOn(State s, int opponents, int word) {
    long withCards = 0;
    long without = 0;
    for (int left = opponents; left != 0; left = Seats.rest(left)) {
      int seat = Seats.first(left);
      long holdsCards = -Long.signum(s.hand(seat));
      withCards |= s.estates().hexes(seat, word) & holdsCards;
      without |= s.estates().hexes(seat, word) & ~holdsCards;
    }
    return mustSteal(s) ? withCards & ~without : 0;
  }

  private static long open(State s, @Nullable PlaceSet<Hex> allowed, int word) {
    return allowed == null ? otherLand(s, word) : allowed.hexWord(word);
  }

  /** A variant may give any set, with hexes off the board among them. */
  private static PlaceSet<Hex> onBoard(State s, Set<Hex> hexes) {
    Topology places = s.rules().places;
    return hexes instanceof PlaceSet<Hex> own && own.isOf(places)
        ? own
        : PlaceSet.ofHexes(places, hex -> hexes.contains(places.hex(hex)));
  }

  private static Set<Hex> otherLand(State s) {
    return s.layout().robberLand().without(GameReader.of(s).robber());
  }

  private static long otherLand(State s, int word) {
    return s.layout().robberLand(word) & ~Bits.only(s.robber(), word);
  }

  private static void listHexByHex(State s, int first, @Nullable Set<Hex> allowed, Moves out) {
    int holders = cardHolders(s);
    for (int hex = 0; hex < s.rules().places.hexes; hex++) {
      if (mayGoTo(s, hex, allowed)) {
        int opponents = opponentsOn(s, hex);
        out.set(first + form(s, hex, Seats.NOBODY), mayRobNobody(s, opponents));
        for (int victims = opponents & holders; victims != 0; victims = Seats.rest(victims)) {
          out.set(first + form(s, hex, Seats.first(victims)), true);
        }
      }
    }
  }

  private static boolean mustSteal(State s) {
    return s.rules().options.steal() == Options.Steal.REQUIRED;
  }

  private static boolean checkVictim(Case c, MoveRobber move, int opponents) {
    if (move.victim().isEmpty()) {
      return c.require(
          mayRobNobody(c.s, opponents),
          Refusal.Code.ROBBER_VICTIM,
          () -> Reasons.VICTIM_NEEDED.with(move.hex(), Seats.players(c.s.rules(), opponents, 0)));
    }
    Player victim = move.victim().get();
    return c.require(
            Seats.has(opponents, victim.seat()),
            Refusal.Code.ROBBER_VICTIM,
            () -> Reasons.VICTIM_NOT_THERE.with(victim, move.hex()))
        && demandCard(c, victim, Reasons.VICTIM_NO_CARD_FOR_ROBBER);
  }

  /** Demands a victim who is an opponent with a card. */
  static boolean demandCard(Case c, Player victim, Wording emptyHanded) {
    int seat = c.s.rules().findSeat(victim);
    return c.demand(
            seat >= 0 && seat != c.seat,
            Refusal.Code.ROBBER_VICTIM,
            () -> Reasons.VICTIM_NO_OPPONENT.with(victim))
        && c.demand(
            c.s.hand(seat) != 0, Refusal.Code.ROBBER_VICTIM, () -> emptyHanded.with(victim));
  }

  static Odds odds(State s, Player victim) {
    return s.rules().box.unpack(s.hand(victim.seat())).odds();
  }

  /** Picking an opponent who has no cards is a move without a victim. */
  private static boolean mayRobNobody(State s, int opponents) {
    return opponents == 0 || (opponents & cardHolders(s)) != opponents || !mustSteal(s);
  }

  private static int cardHolders(State s) {
    int holders = 0;
    for (int seat = 0; seat < s.rules().seats; seat++) {
      holders |= Long.signum(s.hand(seat)) << seat;
    }
    return holders;
  }

  /** Returns whom the player on turn may name, of some seats that are found where they rob. */
  static List<Optional<Player>> victimsAmong(State s, int found) {
    int opponents = unspared(s, found);
    List<Optional<Player>> victims = new ArrayList<>();
    if (mayRobNobody(s, opponents)) {
      victims.add(Optional.empty());
    }
    for (int left = opponents & cardHolders(s); left != 0; left = Seats.rest(left)) {
      victims.add(Optional.of(s.player(Seats.first(left))));
    }
    return Collections.unmodifiableList(victims);
  }

  /**
   * Returns whether variants may have left the robber without a move. It stops at the first hex
   * that has one.
   */
  static boolean mayBeStuck(State s) {
    Set<Hex> allowed = variantHexes(s);
    boolean restricted = s.rules().hooks.amendments(MOVE).hasRestrictions();
    if (allowed == null && !restricted) {
      return otherLand(s, 0) == 0;
    }
    for (Hex hex : allowed == null ? otherLand(s) : allowed) {
      if (restricted ? allowsWithoutVictim(s, hex) : s.rules().places.find(hex) >= 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean allowsWithoutVictim(State s, Hex hex) {
    return Legality.allows(s, MoveRobber.of(s.player(s.current()), hex), Scratch.USUAL_PRICE);
  }

  /** Returns the hexes to which some legal move would take the robber. */
  static Places<Hex> hexes(State s) {
    Topology places = s.rules().places;
    Moves moves = LegalMoves.atAnyTime(s, s.current(), MOVE);
    long[] hexes = places.emptySet();
    for (int i = 0; i < moves.size(); i++) {
      Bits.set(hexes, 0, places.firstHex() + (moves.get(i) - MOVE.first(s)) % places.hexes);
    }
    return new PlaceSet<>(places, hexes);
  }

  private static boolean mayGoTo(State s, int hex, @Nullable Set<Hex> variantHexes) {
    return variantHexes == null
        ? hex != s.robber() && s.layout().isRobberLand(hex)
        : variantHexes.contains(s.rules().places.hex(hex));
  }

  /** Returns the hexes that variants allow, or null if none of them has a say. */
  private static @Nullable Set<Hex> variantHexes(State s) {
    Authored<Hook.RobberHexes>[] hooks = s.rules().hooks.robberHexes;
    if (hooks.length == 0) {
      return null;
    }
    Set<Hex> hexes = otherLand(s);
    for (Authored<Hook.RobberHexes> change : hooks) {
      hexes = change(s, change, hexes);
    }
    return hexes;
  }

  private static Set<Hex> change(State s, Authored<Hook.RobberHexes> change, Set<Hex> usual) {
    return change.ask(code -> requireNonNull(code.of(GameReader.of(s), usual)));
  }

  /** Says why the robber may not go to a hex, naming the last variant to rule it out. */
  private static Sentence whyNotOn(State s, int hex) {
    Hex name = s.rules().places.hex(hex);
    Sentence reason =
        hex == s.robber()
            ? Reasons.ROBBER_MUST_LEAVE.with(name)
            : Reasons.ROBBER_NOT_LAND.with(name);
    for (Authored<PlaceSet<Hex>> closed : s.rules().hooks.closedToRobber) {
      if (closed.hook().contains(name)) {
        reason = Reasons.ROBBER_KEPT_OFF.with(closed.variant(), name);
      }
    }
    Set<Hex> hexes = otherLand(s);
    for (Authored<Hook.RobberHexes> change : s.rules().hooks.robberHexes) {
      if (hexes.contains(name)) {
        reason = Reasons.ROBBER_KEPT_OFF.with(change.variant(), name);
      }
      hexes = change(s, change, hexes);
    }
    return reason;
  }

  static int opponentsOn(State s, int hex) {
    Ruleset rules = s.rules();
    int opponents = Seats.without(s.estates().seatsOn(hex), s.current());
    for (Authored<Hook.RobberVictims> hook : rules.hooks.robberVictims) {
      Set<Player> usual = ImmutableSet.copyOf(Seats.players(rules, opponents, 0));
      int found =
          hook.count(
              code -> Seats.of(rules, code.of(GameReader.of(s), rules.places.hex(hex), usual)));
      opponents = Seats.without(found, s.current());
    }
    return opponents;
  }

  private static int unspared(State s, int seats) {
    int opponents = Seats.without(seats, s.current());
    if (s.rules().hooks.spares.length == 0) {
      return opponents;
    }
    for (int left = opponents; left != 0; left = Seats.rest(left)) {
      if (isSpared(s, Seats.first(left))) {
        opponents = Seats.without(opponents, Seats.first(left));
      }
    }
    return opponents;
  }

  static boolean isSpared(State s, int seat) {
    for (Authored<BiPredicate<Game, Player>> spare : s.rules().hooks.spares) {
      if (spare.test(code -> code.test(GameReader.of(s), s.player(seat)))) {
        return true;
      }
    }
    return false;
  }
}
