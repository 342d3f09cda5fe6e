package io.github.catanengine.examples.docs;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Results;
import io.github.catanengine.bots.Tournament;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The code that the page on bots quotes. */
public final class WritingBots {
  private WritingBots() {}

  // snippet builder-bot
  static Bot builder(RandomGenerator random) {
    return view -> {
      List<Action> legal = view.legalActions();
      return legal.stream()
          .filter(action -> action instanceof BuildCity || action instanceof BuildSettlement)
          .findFirst()
          .orElseGet(() -> legal.get(random.nextInt(legal.size())));
    };
  }

  // end snippet

  /** Runs every snippet. */
  public static void main(String[] args) {
    // snippet tournament
    GameConfig config = GameConfig.builder().players("red", "blue", "white").seed(1).build();
    Entrant mine = Entrant.of("builder", WritingBots::builder);
    Tournament tournament =
        Tournament.builder(config)
            .entrants(mine, Entrant.random(), Entrant.random())
            .threads(2)
            .build();
    Results results = tournament.play(0, 6).plus(tournament.play(6, 12));
    System.out.println("builder wins " + results.winRateOfEntrant(0));
    // end snippet

    RandomGenerator random = new SplittableRandom(1);
    GameState game = tournament.history(0).upTo(100).state();
    search(game.view(game.currentPlayer()), random);
    count(game, config.player("red"), config.player("blue"), random);
  }

  private static void search(PlayerView view, RandomGenerator random) {
    // snippet playout
    Playout playout = view.sample(random).playout();
    while (!playout.isOver() && playout.turnNumber() < 1000) {
      playout.apply(playout.move(random.nextInt(playout.listMoves())));
    }
    // end snippet
    System.out.println("the playout's winner: " + playout.winner());

    System.out.println(winsAfter(view.legalActions().get(0), view, random) + " rollouts are won");

    // snippet action-index
    ActionIndex index = ActionIndex.of(view.config());
    boolean[] legal = index.mask(view);
    int number = index.indexOf(view.legalActions().get(0)).orElseThrow();
    // end snippet
    System.out.println("move " + number + " of " + index.size() + " is legal: " + legal[number]);
  }

  // snippet rollout
  static int winsAfter(Action action, PlayerView view, RandomGenerator random) {
    Playout playout = view.sample(random).playout();
    int wins = 0;
    for (int i = 0; i < 20; i++) {
      playout.reset(view.sample(random));
      playout.apply(action);
      playout.rollOut(random.nextLong(), 3000);
      wins += playout.winners().contains(action.player()) ? 1 : 0;
    }
    return wins;
  }

  // end snippet

  private static void count(GameState game, Player red, Player blue, RandomGenerator random) {
    // snippet card-counter
    CardCounter counter = CardCounter.of(game.view(red));
    Events events = game.apply(game.legalActions().get(0));
    counter = counter.after(events.seenBy(red), events.state().view(red));
    Cards surely = counter.atLeast(blue);
    GameState guess = counter.sample(random);
    // end snippet
    System.out.println("blue holds " + surely + " at least, and perhaps " + guess.hand(blue));
  }
}
