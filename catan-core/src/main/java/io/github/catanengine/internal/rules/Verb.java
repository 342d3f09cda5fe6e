package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.OfferChanges;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import org.jspecify.annotations.Nullable;

/**
 * The rule behind each listable verb of the base game, in the order of {@link Verbs}.
 *
 * <p>A table rather than a switch: the JIT then compiles each rule on its own, instead of spending
 * one method's inlining budget on the rare ones. Most moves roll or end, so those two skip the
 * table.
 */
enum Verb {
  ROAD {
    @Override
    @Nullable Refusal refusal(State s, int seat, int side, int none) {
      return Building.check(s, seat, Box.ROAD, side);
    }

    @Override
    void effect(State s, int seat, int side, int none) {
      Building.build(s, Box.ROAD, side);
    }

    @Override
    void options(State s, Moves out) {
      Placement.list(s, Box.ROAD, out);
    }
  },
  SETTLE {
    @Override
    @Nullable Refusal refusal(State s, int seat, int corner, int none) {
      return Building.check(s, seat, Box.SETTLEMENT, corner);
    }

    @Override
    void effect(State s, int seat, int corner, int none) {
      Building.build(s, Box.SETTLEMENT, corner);
    }

    @Override
    void options(State s, Moves out) {
      Placement.list(s, Box.SETTLEMENT, out);
    }
  },
  CITY {
    @Override
    @Nullable Refusal refusal(State s, int seat, int corner, int none) {
      return Building.check(s, seat, Box.CITY, corner);
    }

    @Override
    void effect(State s, int seat, int corner, int none) {
      Building.build(s, Box.CITY, corner);
    }

    @Override
    void options(State s, Moves out) {
      Placement.list(s, Box.CITY, out);
    }
  },
  BUY {
    @Override
    @Nullable Refusal refusal(State s, int seat, int none, int nothing) {
      return Development.checkPurchase(s, seat);
    }

    @Override
    void effect(State s, int seat, int none, int nothing) {
      Development.buy(s);
    }
  },
  BANK {
    @Override
    @Nullable Refusal refusal(State s, int seat, int given, int taken) {
      return BankTrading.check(s, seat, given, taken);
    }

    @Override
    void effect(State s, int seat, int given, int taken) {
      BankTrading.trade(s, given, taken);
    }
  },
  KNIGHT {
    @Override
    @Nullable Refusal refusal(State s, int seat, int none, int nothing) {
      return Development.checkPlay(s, seat, Box.KNIGHT);
    }

    @Override
    void effect(State s, int seat, int none, int nothing) {
      Development.playKnight(s);
    }

    @Override
    void options(State s, Moves out) {
      Development.listKnight(s, out);
    }
  },
  ROAD_BUILDING {
    @Override
    @Nullable Refusal refusal(State s, int seat, int none, int nothing) {
      return Development.checkRoadBuilding(s, seat);
    }

    @Override
    void effect(State s, int seat, int none, int nothing) {
      Development.playRoadBuilding(s);
    }

    @Override
    void options(State s, Moves out) {
      Development.listRoadBuilding(s, out);
    }
  },
  YEAR_OF_PLENTY {
    @Override
    @Nullable Refusal refusal(State s, int seat, int kind, int secondKind) {
      return Development.checkYearOfPlenty(s, seat, kind, secondKind);
    }

    @Override
    void effect(State s, int seat, int kind, int secondKind) {
      Development.playYearOfPlenty(s, kind, secondKind);
    }

    @Override
    void options(State s, Moves out) {
      Development.listYearOfPlenty(s, out);
    }
  },
  MONOPOLY {
    @Override
    @Nullable Refusal refusal(State s, int seat, int kind, int none) {
      return Development.checkPlay(s, seat, Box.MONOPOLY);
    }

    @Override
    void effect(State s, int seat, int kind, int none) {
      Development.playMonopoly(s, kind);
    }

    @Override
    void options(State s, Moves out) {
      Development.listMonopoly(s, out);
    }
  },
  DISCARD {
    @Override
    @Nullable Refusal refusal(State s, int seat, int kind, int none) {
      return Sevens.check(s, seat, s.rules().box.cardLanes.one(kind), 1);
    }

    @Override
    void effect(State s, int seat, int kind, int none) {
      Sevens.discard(s, seat, kind);
    }
  },
  ROBBER {
    @Override
    @Nullable Refusal refusal(State s, int seat, int hex, int victim) {
      return Robber.check(s, seat, hex, victim);
    }

    @Override
    void effect(State s, int seat, int hex, int victim) {
      Robber.move(s, hex, victim);
    }

    @Override
    void options(State s, Moves out) {
      Robber.list(s, out);
    }
  },
  ACCEPT {
    @Override
    @Nullable Refusal refusal(State s, int seat, int offerer, int none) {
      return PlayerTrading.checkAccept(s, seat, offerer);
    }

    @Override
    void effect(State s, int seat, int offerer, int none) {
      PlayerTrading.accept(s, seat, offerer);
    }
  },
  DECLINE {
    @Override
    @Nullable Refusal refusal(State s, int seat, int offerer, int none) {
      return PlayerTrading.checkAnswer(s, seat, offerer);
    }

    @Override
    void effect(State s, int seat, int offerer, int none) {
      PlayerTrading.decline(s, seat, offerer);
    }
  },
  WITHDRAW {
    @Override
    @Nullable Refusal refusal(State s, int seat, int none, int nothing) {
      return PlayerTrading.checkWithdraw(s, seat);
    }

    @Override
    void effect(State s, int seat, int none, int nothing) {
      OfferChanges.close(s, seat);
    }
  };

  private static final Verb[] TABLE = values();

  abstract @Nullable Refusal refusal(State s, int seat, int argument, int secondArgument);

  abstract void effect(State s, int seat, int argument, int secondArgument);

  /** Only the verbs whose lists take some work are listed through the table. */
  void options(State s, Moves out) {
    throw new AssertionError(this);
  }

  private static Verb of(int verb) {
    return TABLE[verb - Verbs.ROAD];
  }

  /** Adds the moves with a verb for the player on turn, who is known to be entitled to it. */
  static void list(State s, int verb, Moves out) {
    of(verb).options(s, out);
  }

  static @Nullable Refusal check(State s, int seat, int move) {
    if (move == Catalogue.ROLL) {
      return Rolling.check(s, seat);
    } else if (move == Catalogue.END) {
      return Turns.check(s, seat, Phases.MAIN);
    }
    Catalogue moves = s.rules().catalogue;
    return of(moves.verb(move)).refusal(s, seat, moves.argument(move), moves.secondArgument(move));
  }

  static void perform(State s, int seat, int move) {
    if (move == Catalogue.ROLL) {
      Rolling.roll(s);
    } else if (move == Catalogue.END) {
      TurnChanges.endTurn(s);
    } else {
      Catalogue moves = s.rules().catalogue;
      of(moves.verb(move)).effect(s, seat, moves.argument(move), moves.secondArgument(move));
    }
  }
}
