package io.github.catanengine.examples.experiments;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.bots.Estimate;
import io.github.catanengine.examples.bots.GreedyBot;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;

/**
 * Can getting robbed be good? A victim with 8 cards is left with 7, which the next 7 does not
 * halve. Wherever a bot robs such a hand, this plays on twice with the same dice: once with the
 * theft, and once with the robber on the same hex and no theft.
 */
public final class GettingRobbed {
  private static final int MOST_TURNS = 400;

  /** What became of a victim: their cards after their next roll, and 1 if they won. */
  record Fate(int cards, int wins) {}

  record Pair(Fate robbed, Fate spared) {}

  private GettingRobbed() {}

  /** Takes the number of pairs for each size of hand, by default 1,000. */
  public static void main(String[] args) {
    int count = args.length == 0 ? 1000 : Integer.parseInt(args[0]);
    for (int hand : List.of(4, 7, 8)) {
      List<Pair> pairs = pairs(hand, count);
      long better = pairs.stream().filter(it -> it.robbed().cards() > it.spared().cards()).count();
      System.out.println("Robbed with " + hand + " cards, against spared (95% intervals):");
      System.out.println("  share with more cards  " + Estimate.ofShare(better, count));
      System.out.println("  cards gained           " + gain(pairs, Fate::cards));
      System.out.println("  wins gained            " + gain(pairs, Fate::wins));
    }
  }

  /** Takes one pair at most from a game, so that the pairs are independent. */
  static List<Pair> pairs(int hand, int count) {
    GameConfig.Builder table =
        GameConfig.builder()
            .players("red", "blue", "white", "orange")
            .options(Options.standard().withSteal(Options.Steal.OPTIONAL));
    SplittableRandom random = new SplittableRandom(hand);
    List<Pair> pairs = new ArrayList<>();
    while (pairs.size() < count) {
      GameState game = GameState.start(table.seed(random.nextLong()).build());
      while (goesOn(game)) {
        Action action = choose(game, random);
        if (action instanceof MoveRobber rob
            && rob.victim().map(game::handSize).orElse(0) == hand) {
          Player victim = rob.victim().orElseThrow();
          GameState spared = game.apply(MoveRobber.of(rob.player(), rob.hex())).state();
          long luck = random.nextLong();
          pairs.add(
              new Pair(fate(game.apply(rob).state(), victim, luck), fate(spared, victim, luck)));
          break;
        }
        game = game.apply(action).state();
      }
    }
    return pairs;
  }

  /** The dice have a generator of their own, so both games roll alike however they part. */
  private static Fate fate(GameState start, Player victim, long luck) {
    SplittableRandom dice = new SplittableRandom(luck);
    SplittableRandom other = dice.split();
    GameState game = start;
    int cards = -1;
    while (goesOn(game)) {
      if (cards < 0 && game.currentPlayer().equals(victim) && game.phase().equals(Phase.MAIN)) {
        cards = game.handSize(victim);
      }
      Action action = choose(game, other);
      game = game.apply(action, action instanceof Roll ? dice : other).state();
    }
    return new Fate(
        cards < 0 ? game.handSize(victim) : cards, game.winners().contains(victim) ? 1 : 0);
  }

  private static boolean goesOn(GameState game) {
    return game.winner().isEmpty() && game.turnNumber() <= MOST_TURNS;
  }

  private static Action choose(GameState game, SplittableRandom random) {
    return new GreedyBot(random).choose(game.view(game.awaited().get(0)));
  }

  static Estimate gain(List<Pair> pairs, ToIntFunction<Fate> measure) {
    double sum = 0;
    double squares = 0;
    for (Pair pair : pairs) {
      int gain = measure.applyAsInt(pair.robbed()) - measure.applyAsInt(pair.spared());
      sum += gain;
      squares += gain * gain;
    }
    return Estimate.ofMean(pairs.size(), sum, squares);
  }
}
