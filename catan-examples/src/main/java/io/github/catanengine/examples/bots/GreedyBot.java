package io.github.catanengine.examples.bots;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayRoadBuilding;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.actions.Withdraw;
import io.github.catanengine.board.Piece;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.random.RandomGenerator;

/** Scores each legal action by rules of thumb, and takes the best. It makes no offers. */
public final class GreedyBot implements Bot {
  private final RandomGenerator random;

  /** Makes a bot that uses the generator to break ties, and to try out the actions of variants. */
  public GreedyBot(RandomGenerator random) {
    this.random = random;
  }

  @Override
  public Action choose(PlayerView view) {
    List<Action> legal = view.legalActions();
    if (legal.size() == 1) {
      return legal.get(0);
    }
    Scores scores = new Scores(view, legal.get(0).player());
    return legal.get(Best.of(legal.size(), i -> scores.of(legal.get(i)), random));
  }

  /** Rolling and ending the turn score 0, so only what scores more is done before them. */
  private final class Scores {
    private static final double NEVER = -1000;
    private static final double ANSWER = 1000;
    private static final int TRIALS = 8;
    private static final int LONGEST_TRIAL = 30;

    private final PlayerView view;
    private final Player me;
    private final Cards hand;
    private final Land land;
    private final Plan plan;

    Scores(PlayerView view, Player me) {
      this.view = view;
      this.me = me;
      this.hand = view.hand();
      this.land = new Land(view, me);
      this.plan = new Plan(view, me);
    }

    double of(Action action) {
      if (action instanceof Roll || action instanceof EndTurn) {
        return 0;
      } else if (action instanceof BuildCity city) {
        return 100 + land.worth(city.corner());
      } else if (action instanceof BuildSettlement settlement) {
        return 100 + land.worth(settlement.corner());
      } else if (action instanceof BuildRoad road) {
        return ofRoad(road);
      } else if (action instanceof BuyCard) {
        return canSpare(view.developmentCardCost(me)) ? 0.05 : NEVER;
      } else if (action instanceof BankTrade trade) {
        Cards price = Cards.of(view.tradeRate(me, trade.gives()), trade.gives());
        return plan.gain(hand, price, Cards.of(trade.wants()));
      } else if (action instanceof Discard discard) {
        return plan.gain(hand, discard.cards(), Cards.none())
            + 0.001 * hand.count(discard.cards().kinds().get(0));
      } else if (action instanceof MoveRobber move) {
        return land.harm(move.hex()) + move.victim().map(view::visiblePoints).orElse(-10);
      } else if (action instanceof PlayKnight) {
        return land.harm(view.robber()) < 0 || view.phase().equals(Phase.MAIN) ? 20 : NEVER;
      } else if (action instanceof PlayRoadBuilding) {
        return afterRoll(21);
      } else if (action instanceof PlayYearOfPlenty plenty) {
        return afterRoll(19 + plan.gain(hand, Cards.none(), plenty.cards()));
      } else if (action instanceof PlayMonopoly monopoly) {
        return afterRoll(10 * (heldByOthers(monopoly.resource()) - 2.5));
      } else if (action instanceof Accept accept) {
        return isGood(offerOf(accept.offerer())) ? ANSWER + 1 : NEVER;
      } else if (action instanceof Decline) {
        return ANSWER;
      }
      return action instanceof Withdraw ? NEVER : tryOut(action);
    }

    private double afterRoll(double score) {
      return view.phase().equals(Phase.MAIN) ? score : NEVER;
    }

    private double ofRoad(BuildRoad road) {
      double worth = land.worth(road.side());
      if (!view.phase().equals(Phase.MAIN) || (plan.needsRoad() && worth > 0)) {
        return 1 + worth;
      }
      Cards cost = view.cost(me, Piece.ROAD);
      return canSpare(cost) ? 0.01 + 0.001 * worth + 0.01 * lengthGained(road) : NEVER;
    }

    private int lengthGained(BuildRoad road) {
      return view.sample(random).apply(road).state().roadLength(me) - view.roadLength(me);
    }

    /** Returns whether paying leaves something better within reach, or a 7 would take the cards. */
    private boolean canSpare(Cards cost) {
      return hand.size() > view.discardLimit(me)
          || plan.worth(hand) < 1.4
          || plan.gain(hand, cost, Cards.none()) > -0.1;
    }

    /** Any sample will do: the bank tells how many cards of a kind the opponents have in all. */
    private int heldByOthers(Resource kind) {
      GameState game = view.sample(random);
      return view.players().stream().mapToInt(player -> game.count(player, kind)).sum()
          - hand.count(kind);
    }

    private OpenOffer offerOf(Player offerer) {
      return view.offers().stream()
          .filter(offer -> offer.player().equals(offerer))
          .findFirst()
          .orElseThrow();
    }

    /** Takes a trade that helps, at a fair price, unless the partner is about to win. */
    private boolean isGood(OpenOffer offer) {
      return view.visiblePoints(offer.player()) < view.winningScore(offer.player()) - 2
          && offer.wants().size() <= offer.gives().size() + 1
          && plan.gain(hand, offer.wants(), offer.gives()) > 0.001;
    }

    /** Values a variant's action by what it brings once the phase that it belongs to is over. */
    private double tryOut(Action action) {
      double gain = 0;
      for (int trial = 0; trial < TRIALS; trial++) {
        Playout game = view.sample(random).playout();
        game.apply(action);
        for (int step = 0; step < LONGEST_TRIAL && isUnsettled(game); step++) {
          game.apply(game.move(random.nextInt(game.listMoves())));
        }
        gain +=
            10 * (game.points(me) - view.points()) + plan.worth(game.hand(me)) - plan.worth(hand);
      }
      return gain / TRIALS - 0.001;
    }

    private boolean isUnsettled(Playout game) {
      return !game.isOver() && !game.phase().equals(Phase.MAIN) && !game.phase().equals(Phase.ROLL);
    }
  }
}
