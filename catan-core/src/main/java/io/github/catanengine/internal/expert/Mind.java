package io.github.catanengine.internal.expert;

import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Makes one player's listed moves. The {@link Trader} sees to offers. */
final class Mind {
  /** By how much an action must beat the plan, which keeps rounding from deciding. */
  private static final double MARGIN = 0.005;

  /**
   * A variant's action may be free and look good for ever, so a turn has only so many of a class.
   */
  private static final int MOST_REPEATS = 4;

  /** After so many actions it ends the turn, or else acts at random, which leaves any loop. */
  private static final int LONGEST_TURN = 60;

  private final Player me;
  private final int budget;
  private final Observer observer;
  private final Judge judge;
  private final List<Action> thisTurn = new ArrayList<>();
  private int turnNumber;

  Mind(Player me, int budget, Observer observer, Judge judge) {
    this.me = me;
    this.budget = budget;
    this.observer = observer;
    this.judge = judge;
  }

  /** Returns a legal action. It asks for an offer when only the turn's purchases are left. */
  Action choose(List<Action> legal, Deals deals, Function<Planner, Optional<Action>> offer) {
    Playout game = deals.get(0);
    if (game.turnNumber() != turnNumber) {
      turnNumber = game.turnNumber();
      thisTurn.clear();
    }
    Action action;
    if (thisTurn.size() >= LONGEST_TURN) {
      int any = new SplittableRandom(deals.seedOf(0)).nextInt(legal.size());
      action = legal.contains(EndTurn.of(me)) ? EndTurn.of(me) : legal.get(any);
    } else if (game.phase().equals(Phase.MAIN) && legal.contains(EndTurn.of(me))) {
      action = inMainPhase(legal, deals, offer);
    } else if (game.discardsOwed(me) > 0 && legal.get(0) instanceof Discard) {
      action =
          Discards.best(game, me, observer.read(game, me), judge)
              .orElseGet(() -> bestOf(legal, deals));
    } else if (legal.contains(Roll.of(me))) {
      action = beforeRoll(legal, deals);
    } else {
      action = bestOf(legal, deals);
    }
    thisTurn.add(action);
    return action;
  }

  private Action bestOf(List<Action> actions, Deals deals) {
    if (actions.size() == 1) {
      return actions.get(0);
    }
    Lookahead lookahead = new Lookahead(observer, judge, me, deals);
    List<Action> shortlist = lookahead.shortlist(actions, budget);
    // A deal of the set-up is the whole rest of the draft, and dear.
    int dealCount = turnNumber == 0 ? (budget + 3) / 4 : budget;
    return shortlist.size() == 1 ? shortlist.get(0) : lookahead.best(shortlist, dealCount).action();
  }

  /** Cards are better played once the roll is known, but for a knight that frees a hex. */
  private Action beforeRoll(List<Action> legal, Deals deals) {
    if (legal.contains(PlayKnight.of(me))) {
      Situation now = observer.read(deals.get(0), me);
      int robber = now.scene.robber();
      if (robber >= 0 && now.layout.estates[me.seat()].pipsOn[robber] > 1) {
        return PlayKnight.of(me);
      }
    }
    return bestOf(Actions.those(legal, it -> it instanceof Roll || isFreshNovelty(it)), deals);
  }

  private Action inMainPhase(
      List<Action> legal, Deals deals, Function<Planner, Optional<Action>> offer) {
    Playout game = deals.get(0);
    List<Action> fresh = Actions.those(legal, it -> !Actions.isNovel(it) || isFreshNovelty(it));
    Optional<Action> special =
        Groping.isCalledFor(game, me)
            ? Groping.among(fresh, game, new SplittableRandom(deals.seedOf(0)))
            : betterThanPlan(Actions.those(fresh, Actions::isUnplanned), deals, budget);
    if (special.isPresent()) {
      return special.get();
    }
    Planner planner = new Planner(game, observer.read(game, me), judge);
    Action step = planner.best().step();
    boolean possible = legal.contains(step);
    Optional<Action> other = offer.apply(planner);
    if (other.isEmpty() && (budget > 1 || !possible)) {
      // The engine knows what the planner does not, such as what a piece denies to the others.
      other = betterThanPlan(Actions.those(legal, Actions::isBuilding), deals, 1);
    }
    return other.orElse(possible ? step : EndTurn.of(me));
  }

  private Optional<Action> betterThanPlan(List<Action> actions, Deals deals, int dealCount) {
    if (actions.isEmpty()) {
      return Optional.empty();
    }
    Lookahead lookahead = new Lookahead(observer, judge, me, deals);
    Lookahead.Weighed best =
        lookahead.best(lookahead.shortlist(actions, (budget + 1) / 2), dealCount);
    return best.lead() > lookahead.leadAsItStands(dealCount) + MARGIN
        ? Optional.of(best.action())
        : Optional.empty();
  }

  private boolean isFreshNovelty(Action action) {
    return Actions.isNovel(action)
        && thisTurn.stream().filter(action.getClass()::isInstance).count() < MOST_REPEATS;
  }
}
