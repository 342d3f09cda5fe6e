package io.github.catanengine.internal.expert;

import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Weighs actions by making them on the engine, so it needs no model of what they do. Every action
 * meets the same deals and the same dice, which takes most luck out of the comparison.
 */
final class Lookahead {
  /** How many moves it follows an action for, while steps are owed or the set-up goes on. */
  private static final int LONGEST_SEQUEL = 40;

  /** How many moves of a wide step are tried within a sequel. */
  private static final int WIDEST_STEP = 120;

  /** By how much of a lead the others may misjudge a starting place. */
  private static final double RIVALS_ERROR = 0.25;

  /** An action with the lead that it gives. */
  record Weighed(Action action, double lead) {}

  private final Observer observer;
  private final Judge judge;
  private final Player me;
  private final Deals deals;
  private final Playout game;
  private final Playout trial;

  Lookahead(Observer observer, Judge judge, Player me, Deals deals) {
    this.observer = observer;
    this.judge = judge;
    this.me = me;
    this.deals = deals;
    game = deals.get(0).copy();
    trial = game.copy();
  }

  /** Returns the actions that look best at a glance: up to some number of each class. */
  List<Action> shortlist(List<Action> actions, int ofEachClass) {
    Map<Class<?>, List<Action>> byClass = new LinkedHashMap<>();
    actions.forEach(
        it -> byClass.computeIfAbsent(it.getClass(), unused -> new ArrayList<>()).add(it));
    List<Action> shortlist = new ArrayList<>();
    for (List<Action> alike : byClass.values()) {
      if (alike.size() <= ofEachClass) {
        shortlist.addAll(alike);
      } else {
        alike.stream()
            .map(action -> new Weighed(action, glanceAt(action)))
            .sorted(Comparator.comparingDouble(Weighed::lead).reversed())
            .limit(ofEachClass)
            .forEach(weighed -> shortlist.add(weighed.action()));
      }
    }
    return shortlist;
  }

  private double glanceAt(Action action) {
    trial.reset(deals.get(0));
    trial.apply(action);
    return glance(trial, me);
  }

  /** Returns the best of some actions over some deals. There must be one. */
  Weighed best(List<Action> actions, int dealCount) {
    return actions.stream()
        .map(action -> new Weighed(action, leadAfter(action, dealCount)))
        .max(Comparator.comparingDouble(Weighed::lead))
        .orElseThrow();
  }

  /** Returns the lead that the rest of the turn's plan gives, over some deals. */
  double leadAsItStands(int dealCount) {
    double chance = 0;
    for (int deal = 0; deal < dealCount; deal++) {
      chance += Outlook.chanceOf(appraise(deals.get(deal)));
    }
    return Outlook.leadOf(chance / dealCount);
  }

  private double leadAfter(Action action, int dealCount) {
    double chance = 0;
    double promise = Double.POSITIVE_INFINITY;
    for (int deal = 0; deal < dealCount; deal++) {
      game.reset(deals.get(deal));
      game.apply(action);
      playSequel(new SplittableRandom(deals.seedOf(deal)));
      chance += Outlook.chanceOf(appraise(game));
      promise = Math.min(promise, Novelty.promise(deals.get(deal), action, game));
    }
    return Outlook.leadOf(chance / dealCount) + promise;
  }

  private void playSequel(RandomGenerator random) {
    for (int moves = 0; moves < LONGEST_SEQUEL && isUnsettled(); moves++) {
      int count = game.listMoves();
      boolean thinks = count > 1 && (game.actor().equals(me) || game.turnNumber() == 0);
      game.apply(game.move(thinks ? bestAtAGlance(count, random) : random.nextInt(count)));
    }
  }

  private boolean isUnsettled() {
    return !game.isOver() && !game.phase().equals(Phase.MAIN) && !game.phase().equals(Phase.ROLL);
  }

  /** Tries the moves with other luck than they will have, so that the choice cannot foresee it. */
  private int bestAtAGlance(int count, RandomGenerator random) {
    Player actor = game.actor();
    long luck = random.nextLong();
    int best = 0;
    double bestLead = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i += 1 + count / WIDEST_STEP) {
      int move = game.move(i);
      trial.reset(game);
      trial.reseed(luck);
      trial.apply(move);
      double error = actor.equals(me) ? 0 : new SplittableRandom(luck + move).nextDouble();
      double lead = glance(trial, actor) + RIVALS_ERROR * error;
      if (lead > bestLead) {
        best = i;
        bestLead = lead;
      }
    }
    return best;
  }

  private double glance(Playout at, Player viewer) {
    if (at.isOver()) {
      return at.winners().contains(viewer) ? Outlook.WON : -Outlook.WON;
    }
    return judge.outlook(observer.read(at, viewer)).lead(viewer.seat());
  }

  private double appraise(Playout at) {
    return at.phase().equals(Phase.MAIN) && at.currentPlayer().equals(me)
        ? new Planner(at, observer.read(at, me), judge).best().lead()
        : glance(at, me);
  }
}
