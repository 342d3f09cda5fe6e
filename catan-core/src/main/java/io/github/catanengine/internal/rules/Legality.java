package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.AddedAction;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Turn;
import org.jspecify.annotations.Nullable;

/** Which actions are legal: as a list, and one at a time. Both ask the same rules. */
public final class Legality {
  private Legality() {}

  /** Returns a seat's legal moves in a new list. */
  static Moves moves(State s, int seat) {
    Moves moves = new Moves(0);
    list(s, seat, moves);
    return moves;
  }

  /** Adds a seat's legal moves, in ascending order. */
  public static void list(State s, int seat, Moves out) {
    if (s.phase() == Phases.DISCARD) {
      Sevens.list(s, seat, out);
    } else if (seat == s.current()) {
      listOnTurn(s, out);
    }
    if (s.offerers() != 0) {
      PlayerTrading.list(s, seat, out);
    }
    if (s.rules().hooks.amendListDuring(s.phase())) {
      AddedActions.list(s, seat, out);
      Restrictions.filter(s, seat, out);
    }
  }

  private static void listOnTurn(State s, Moves out) {
    switch (s.phase()) {
      case Phases.MAIN -> listAfterRoll(s, out);
      case Phases.ROLL -> {
        out.add(Catalogue.ROLL);
        Development.listPlays(s, Development.playable(s), out);
      }
      case Phases.ROBBER -> Verb.list(s, Verbs.ROBBER, out);
      case Phases.OPENING_ROLL -> out.add(Catalogue.ROLL);
      case Phases.SETUP_SETTLEMENT -> Verb.list(s, Verbs.SETTLE, out);
      case Phases.SETUP_ROAD, Phases.FREE_ROAD -> Verb.list(s, Verbs.ROAD, out);
      default -> {}
    }
  }

  /** Reads the hand once, before any listing makes the compiler read it again. */
  private static void listAfterRoll(State s, Moves out) {
    boolean mayBuild = s.allows(Turn.Right.BUILD);
    int pieces = mayBuild ? Building.affordable(s) : 0;
    int purchases = mayBuild ? Development.affordable(s) : 0;
    int payable = BankTrading.payable(s);
    int playable = Development.playable(s);
    int buy = s.rules().catalogue.first(Verbs.BUY);
    out.add(Catalogue.END);
    Building.listPurchases(s, pieces, out);
    out.addTimes(purchases, buy);
    BankTrading.list(s, payable, out);
    Development.listPlays(s, playable, out);
  }

  public static @Nullable Refusal check(State s, Action action) {
    int move = s.rules().catalogue.find(action);
    return check(s, seatOf(s, action, move), action, move);
  }

  /** Checks any move of a seat. */
  public static @Nullable Refusal check(State s, int seat, int move) {
    Action action = s.rules().action(seat, move);
    return check(s, seat, action, move < s.rules().catalogue.size() ? move : Catalogue.NONE);
  }

  /** Returns the seat that acts, or -1 for a stranger. Most actions come from the actor's list. */
  static int seatOf(State s, Action action, int move) {
    return s.rules().catalogue.made(action, s.actor(), move)
        ? s.actor()
        : s.rules().findSeat(action.player());
  }

  /** Checks an action, given its seat and its move in the base game's catalogue or NONE. */
  static @Nullable Refusal check(State s, int seat, Action action, int move) {
    if (seat < 0) {
      return Nonsense.stranger(s, action.player());
    }
    Refusal refusal =
        move == Catalogue.NONE ? checkUnlisted(s, seat, action) : Verb.check(s, seat, move);
    return refusal == null && s.rules().hasVariants ? Restrictions.check(s, action) : refusal;
  }

  private static @Nullable Refusal checkUnlisted(State s, int seat, Action action) {
    if (s.isOver()) {
      return Turns.waiting(s, seat);
    }
    AddedAction<?> added = s.rules().hooks.ruleOf(action);
    Refusal foreign = Nonsense.checkParts(s, action, added);
    if (foreign != null) {
      return foreign;
    } else if (added != null) {
      return AddedActions.check(s, seat, added, action);
    } else if (action instanceof Offer offer) {
      return PlayerTrading.checkOffer(s, seat, offer);
    } else if (action instanceof Discard discard) {
      return Sevens.check(s, seat, s.rules().box.pack(discard.cards()), discard.cards().size());
    }
    return Nonsense.explain(action);
  }
}
