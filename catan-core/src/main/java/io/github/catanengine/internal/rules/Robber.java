package io.github.catanengine.internal.rules;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Hook;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The robber moves to another hex, and its mover takes a card from an opponent there. */
final class Robber {
  private Robber() {}

  /** Lists the moves that rob nobody, then those that rob each seat in turn. */
  static void list(State s, Moves out) {
    Hooks hooks = s.rules().hooks;
    out.reserve(2 * s.rules().places.hexes);
    if (hooks.robberHexes.length + hooks.robberVictims.length > 0) {
      listHexByHex(s, out);
      return;
    }
    Catalogue catalogue = s.rules().catalogue;
    int words = Bits.words(s.rules().places.hexes);
    for (int word = 0; word != words; word++) {
      out.addAll(
          catalogue.robber(word * Long.SIZE, Catalogue.NONE),
          otherLand(s, word) & ~mustRobOn(s, word));
    }
    for (int victims = Seats.without(cardHolders(s), s.current());
        victims != 0;
        victims = Seats.rest(victims)) {
      int victim = Seats.first(victims);
      for (int word = 0; word != words; word++) {
        out.addAll(
            catalogue.robber(word * Long.SIZE, victim),
            otherLand(s, word) & s.estates().hexes(victim, word));
      }
    }
  }

  /** Returns one word of the set of hexes where there are opponents, and all of them hold cards. */
  private static long mustRobOn(State s, int word) {
    long withCards = 0;
    long without = 0;
    for (int seat = s.rules().after(s.current());
        seat != s.current();
        seat = s.rules().after(seat)) {
      long holdsCards = -Long.signum(s.hand(seat));
      withCards |= s.estates().hexes(seat, word) & holdsCards;
      without |= s.estates().hexes(seat, word) & ~holdsCards;
    }
    return mustSteal(s) ? withCards & ~without : 0;
  }

  private static long otherLand(State s, int word) {
    return s.rules().layout.land(word) & ~Bits.only(s.robber(), word);
  }

  private static void listHexByHex(State s, Moves out) {
    Catalogue catalogue = s.rules().catalogue;
    Set<Hex> allowed = variantHexes(s);
    int holders = cardHolders(s);
    for (int hex = 0; hex < s.rules().places.hexes; hex++) {
      if (mayGoTo(s, hex, allowed)) {
        int opponents = opponentsOn(s, hex);
        out.set(catalogue.robber(hex, Catalogue.NONE), mayRobNobody(s, opponents, holders));
        for (int victims = opponents & holders; victims != 0; victims = Seats.rest(victims)) {
          out.set(catalogue.robber(hex, Seats.first(victims)), true);
        }
      }
    }
  }

  private static boolean mustSteal(State s) {
    return s.rules().options.steal() == Options.Steal.REQUIRED;
  }

  static @Nullable Refusal check(State s, int seat, int hex, int victim) {
    Refusal untimely = Turns.check(s, seat, Phases.ROBBER);
    if (untimely != null) {
      return untimely;
    }
    Hex name = s.rules().places.hex(hex);
    if (!mayGoTo(s, hex, variantHexes(s))) {
      return Refusal.of(Refusal.Code.ROBBER_HEX, whyNot(s, hex));
    }
    int opponents = opponentsOn(s, hex);
    if (victim == Catalogue.NONE) {
      return mayRobNobody(s, opponents, cardHolders(s))
          ? null
          : Refusal.of(
              Refusal.Code.ROBBER_VICTIM,
              "the robber must rob somebody on "
                  + name
                  + ": "
                  + Words.list(Seats.players(s.rules(), opponents, 0)));
    } else if (!Seats.has(opponents, victim)) {
      return Refusal.of(
          Refusal.Code.ROBBER_VICTIM,
          s.player(victim) + " is no opponent who can be robbed on " + name);
    }
    return s.hand(victim) != 0
        ? null
        : Refusal.of(
            Refusal.Code.ROBBER_VICTIM,
            s.player(victim) + " has no card to steal: move the robber without a victim");
  }

  static void move(State s, int hex, int victim) {
    BoardChanges.moveRobber(s, hex);
    if (victim != Catalogue.NONE) {
      int card = TurnChanges.draw(s, s.handSize(victim));
      CardChanges.steal(
          s, s.current(), victim, s.rules().box.cardLanes.kindAt(s.hand(victim), card));
    }
  }

  /** Picking an opponent who has no cards is a move without a victim. */
  private static boolean mayRobNobody(State s, int opponents, int holders) {
    return opponents == 0 || (opponents & holders) != opponents || !mustSteal(s);
  }

  private static int cardHolders(State s) {
    int holders = 0;
    for (int seat = 0; seat < s.rules().seats; seat++) {
      holders |= Long.signum(s.hand(seat)) << seat;
    }
    return holders;
  }

  /** Returns whether variants may have left the robber without a move. Any hex has one. */
  static boolean mayBeStuck(State s) {
    Set<Hex> allowed = variantHexes(s);
    return s.rules().hooks.restrictions.length > 0
        || (allowed != null && !Iterables.any(allowed, hex -> s.rules().places.find(hex) >= 0));
  }

  private static boolean mayGoTo(State s, int hex, @Nullable Set<Hex> variantHexes) {
    return variantHexes == null
        ? hex != s.robber() && s.rules().layout.isLand(hex)
        : variantHexes.contains(s.rules().places.hex(hex));
  }

  /** Returns the hexes that variants allow, or null if none of them has a say. */
  private static @Nullable Set<Hex> variantHexes(State s) {
    Authored<Hook.RobberHexes>[] hooks = s.rules().hooks.robberHexes;
    if (hooks.length == 0) {
      return null;
    }
    Set<Hex> hexes = new OtherLand(s.rules(), s.robber());
    for (Authored<Hook.RobberHexes> change : hooks) {
      hexes = change.hook().of(GameReader.of(s), hexes);
    }
    return hexes;
  }

  /** Says why the robber may not go to a hex, naming the last variant to rule it out. */
  private static String whyNot(State s, int hex) {
    Hex name = s.rules().places.hex(hex);
    String reason = hex == s.robber() ? "the robber must leave " + name : name + " is not land";
    Set<Hex> hexes = new OtherLand(s.rules(), s.robber());
    for (Authored<Hook.RobberHexes> change : s.rules().hooks.robberHexes) {
      if (hexes.contains(name)) {
        reason = change.variant() + " keeps the robber off " + name;
      }
      hexes = change.hook().of(GameReader.of(s), hexes);
    }
    return reason;
  }

  private static int opponentsOn(State s, int hex) {
    Ruleset rules = s.rules();
    int opponents = Seats.without(s.estates().seatsOn(hex), s.current());
    for (Hook.RobberVictims hook : rules.hooks.robberVictims) {
      Set<Player> usual = ImmutableSet.copyOf(Seats.players(rules, opponents, 0));
      opponents =
          Seats.without(
              Seats.of(rules, hook.of(GameReader.of(s), rules.places.hex(hex), usual)),
              s.current());
    }
    return opponents;
  }
}
