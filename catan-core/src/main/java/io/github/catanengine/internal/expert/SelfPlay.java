package io.github.catanengine.internal.expert;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * One game of the expert against itself, at its least budget, and the lessons in it. For speed the
 * players see each other's resource cards, as counting nearly lets them, and trade without
 * haggling.
 */
final class SelfPlay {
  /** How far a lesson's target looks ahead: the lambda of temporal-difference learning. */
  private static final double FORESIGHT = 0.65;

  /** How often a random action is made, so that the network also sees what it would not choose. */
  private static final double EXPLORATION = 0.015;

  private static final double EXPLORATION_IN_SET_UP = 0.06;
  private static final int TRADES_IN_A_TURN = 2;
  private static final int MOST_ACTIONS = 3000;

  /** A moment between turns, with every card shown, and as the last to move sees it. */
  private static final class Moment {
    final Situation open;
    final Situation seen;

    /** The {@link Luck} of the roll that follows. */
    double[] luck;

    Moment(Situation open, Situation seen) {
      this.open = open;
      this.seen = seen;
      luck = new double[open.seats()];
    }
  }

  private final Playout game;
  private final RandomGenerator random;
  private final Observer observer = new Observer();
  private final Judge judge;
  private final List<Mind> minds;
  private final List<Moment> moments = new ArrayList<>();
  private int tradesLeft;

  SelfPlay(GameConfig config, Network network, RandomGenerator random) {
    this.random = random;
    game = GameState.start(config.withSeed(random.nextLong())).playout();
    judge = new Judge(network, game.players().size());
    minds = game.players().stream().map(player -> new Mind(player, 1, observer, judge)).toList();
  }

  /** Plays the game and returns its lessons. */
  List<Lesson> play() {
    for (int actions = 0; actions < MOST_ACTIONS && !game.isOver(); actions++) {
      Player actor = game.actor();
      boolean settingUp = game.setupRound().isPresent();
      Action action = choose(actor, settingUp ? EXPLORATION_IN_SET_UP : EXPLORATION);
      game.apply(action);
      if (action instanceof Offer offer) {
        game.apply(Accept.of(offer.to().orElseThrow(), actor));
      } else if (action instanceof Roll && game.turnNumber() > 0 && !moments.isEmpty()) {
        Moment last = moments.get(moments.size() - 1);
        last.luck = Luck.of(game.lastRoll().map(Outcome::total).orElse(7), last.open, judge);
      } else if ((settingUp || action instanceof EndTurn) && !game.isOver()) {
        moments.add(new Moment(observer.read(game, anybody -> true), observer.read(game, actor)));
        tradesLeft = game.options().playerTrades() ? TRADES_IN_A_TURN : 0;
      }
    }
    return lessons();
  }

  private Action choose(Player actor, double exploration) {
    List<Action> legal = new ArrayList<>();
    for (int i = 0, count = game.listMoves(); i < count; i++) {
      legal.add(game.action(game.move(i)));
    }
    if (random.nextDouble() < exploration) {
      return legal.get(random.nextInt(legal.size()));
    }
    Deals deals = new Deals(this::withOtherLuck, random.nextLong());
    return minds.get(actor.seat()).choose(legal, deals, this::trade);
  }

  private Playout withOtherLuck() {
    Playout deal = game.copy();
    deal.reseed(random.nextLong());
    return deal;
  }

  /** Returns the best trade that also helps the partner, who will take it. */
  private Optional<Action> trade(Planner planner) {
    Player trader = game.currentPlayer();
    if (tradesLeft == 0 || Market.isAboutToWin(planner.situation, trader.seat())) {
      return Optional.empty();
    }
    Market market = new Market(game, planner, judge);
    Action best = null;
    double most = 0;
    for (Market.Swap swap : market.swaps(1 + random.nextInt(2), 1)) {
      for (Market.Terms terms : swap.partners()) {
        if (terms.gain() > most && terms.partnersGain() > Market.LEAST_GAIN) {
          best = Offer.of(trader, swap.gives(), swap.wants(), terms.partner());
          most = terms.gain();
        }
      }
    }
    tradesLeft = best == null ? 0 : tradesLeft - 1;
    return Optional.ofNullable(best).filter(offer -> game.check(offer).isEmpty());
  }

  /** Each moment is to predict a blend of the later ones' chances, and at last the result. */
  private List<Lesson> lessons() {
    List<Lesson> lessons = new ArrayList<>();
    if (!game.isOver()) {
      return lessons;
    }
    double[] target = new double[minds.size()];
    game.winners().forEach(winner -> target[winner.seat()] = 1.0 / game.winners().size());
    for (int i = moments.size() - 1; i >= 0; i--) {
      Moment moment = moments.get(i);
      Arrays.setAll(target, seat -> target[seat] - moment.luck[seat]);
      lessons.add(new Lesson(random.nextInt(3) == 0 ? moment.open : moment.seen, target.clone()));
      Outlook outlook = judge.outlook(moment.open);
      for (int seat = 0; seat < target.length; seat++) {
        target[seat] =
            FORESIGHT * target[seat] + (1 - FORESIGHT) * Outlook.chanceOf(outlook.lead(seat));
      }
    }
    return lessons;
  }
}
