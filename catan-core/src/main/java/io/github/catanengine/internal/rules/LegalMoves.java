package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.AmendedVerbs;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Game;

/** The legal list. It asks the rules' generators, and property tests hold it to their checks. */
public final class LegalMoves {
  private LegalMoves() {}

  /** Returns a seat's legal moves in a new list. */
  public static Moves of(State s, int seat) {
    Moves moves = new Moves(0);
    list(s, seat, moves);
    return moves;
  }

  /** Fills an empty list with a seat's legal moves, in ascending order. */
  public static void list(State s, int seat, Moves out) {
    if (s.phase() == Phases.DISCARD) {
      Sevens.DISCARD.list(s, seat, out);
    } else if (seat == s.current()) {
      listOnTurn(s, seat, out);
    }
    if (s.offerers() != 0) {
      PlayerTrading.listAnswers(s, seat, out);
    }
    if (s.rules().hasVariants && !Resigning.isOut(s, seat)) {
      Hooks hooks = s.rules().hooks;
      if (hooks.cardWaivers.length > 0 && seat == s.current()) {
        Development.listWaivedPlays(s, out);
      }
      if (hooks.amendedDuring[s.phase()].length > 0) {
        amend(s, seat, out);
      }
    }
  }

  private static void listOnTurn(State s, int seat, Moves out) {
    switch (s.phase()) {
      case Phases.MAIN -> listAfterRoll(s, out);
      case Phases.ROLL -> {
        out.add(Catalogue.ROLL);
        Development.listPlays(s, Development.playable(s), out);
      }
      case Phases.ROBBER -> list(Robber.MOVE, s, seat, out);
      case Phases.OPENING_ROLL -> out.add(Catalogue.ROLL);
      case Phases.SETUP_SETTLEMENT -> list(Building.SETTLE, s, seat, out);
      case Phases.SETUP_ROAD, Phases.FREE_ROAD -> list(Building.ROAD, s, seat, out);
      default -> {}
    }
  }

  /**
   * Asks a rule through the catalogue. The JIT then compiles each rule on its own, instead of
   * spending one method's inlining budget on the rare ones.
   */
  static void list(Rule<?> rule, State s, int seat, Moves out) {
    Rule.of(s.rules().catalogue.verbNumbered(rule.number())).list(s, seat, out);
  }

  /** Reads the hand once, before any listing makes the compiler read it again. */
  private static void listAfterRoll(State s, Moves out) {
    boolean mayBuild = s.allows(Turn.Right.BUILD);
    int pieces = mayBuild ? Building.affordable(s) : 0;
    int purchases = mayBuild ? Development.affordable(s) : 0;
    int payable = BankTrading.payable(s);
    int playable = Development.playable(s);
    int buy = Development.BUY.first(s);
    out.add(Catalogue.END);
    Building.listPurchases(s, pieces, out);
    out.addTimes(purchases, buy);
    BankTrading.list(s, payable, out);
    Development.listPlays(s, playable, out);
  }

  /** Gives the variants their say, on the verbs that they have touched. */
  private static void amend(State s, int seat, Moves out) {
    Case c = new Case(s, seat, /* explains= */ false);
    Game game = GameReader.of(s);
    for (AmendedVerbs run : s.rules().hooks.amendedDuring[s.phase()]) {
      for (long open = run.open(game, c.player()); open != 0; open &= open - 1) {
        amend(c, run.member(Long.numberOfTrailingZeros(open)), run.isGated() ? 1 : 0, out);
      }
    }
  }

  private static void amend(Case c, AmendedVerbs.Member amended, int termsMet, Moves out) {
    Rule<?> rule = Rule.of(amended.verb());
    if (amended.waived() && rule.mayNeedWaiver(c.s, c.seat, amended.amendments())) {
      testEach(c.s, c.seat, rule, Scratch.USUAL_PRICE, out);
      return;
    }
    if (rule instanceof AddedRule<?> added) {
      added.listIfEntitled(c, termsMet, out);
    } else if (c.s.hasAgenda() && rule.answered(c.s, c.seat) != null) {
      rule.list(c.s, c.seat, out);
    }
    if (amended.restricted()) {
      restrict(c.s, c.seat, rule, amended.amendments(), out);
    }
  }

  /** Returns the moves with a verb that a seat could make for free, were it the time. */
  static Moves atAnyTime(State s, int seat, Rule<?> rule) {
    Moves moves = new Moves(0);
    Amendments amendments = s.rules().hooks.amendments(rule);
    if (amendments.waivers().isEmpty()) {
      rule.list(s, seat, moves);
      restrict(s, seat, rule, amendments, moves);
    } else {
      testEach(s, seat, rule, 0, moves);
    }
    return moves;
  }

  /** No generator knows what a waiver allows. */
  static void testEach(State s, int seat, Rule<?> rule, long price, Moves out) {
    Catalogue catalogue = s.rules().catalogue;
    for (int move = catalogue.first(rule); move < catalogue.end(rule); move++) {
      out.set(move, Legality.allows(s, seat, rule, catalogue.action(seat, move), price));
    }
  }

  private static void restrict(State s, int seat, Rule<?> rule, Amendments added, Moves out) {
    Catalogue catalogue = s.rules().catalogue;
    int first = catalogue.first(rule);
    int end = catalogue.end(rule);
    for (int i = 0; i < added.restrictions().size() && out.hasAny(first, end); i++) {
      Amendments.Restriction<?> restriction = added.restrictions().get(i);
      out.retain(
          first, end, move -> restriction.allows(GameReader.of(s), catalogue.action(seat, move)));
    }
  }
}
