package io.github.catanengine.examples.bots;

import io.github.catanengine.CardCounter;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Information-set Monte Carlo tree search over the rest of the bot's own turn.
 *
 * <p>Each iteration deals a game that fits the card count, follows one shared tree of moves through
 * it, plays on at random until nothing is owed, and has the position {@linkplain Appraisal
 * appraised}. No move is ever picked for a deal that the bot could not tell from another.
 */
public final class MctsBot implements Bot {
  static final int ITERATIONS = 300;
  private static final double EXPLORATION = 0.25;
  private static final int MOST_MOVES = 40;

  private final RandomGenerator random;
  private final int iterations;
  private final Bot greedy;
  private @Nullable CardCounter counter;

  /** A sequence of moves, in whichever deals it was legal. */
  private static final class Node {
    final Map<Integer, Node> children = new HashMap<>();
    int available;
    int visits;
    double total;

    Node child(int move) {
      return children.computeIfAbsent(move, unused -> new Node());
    }

    /** UCB1, counting only the iterations in which the move could have been made. */
    double urgency() {
      return visits == 0
          ? Double.POSITIVE_INFINITY
          : total / visits + EXPLORATION * Math.sqrt(StrictMath.log(available) / visits);
    }
  }

  /** Makes a bot that deals and rolls with the generator. */
  public MctsBot(RandomGenerator random) {
    this(random, ITERATIONS);
  }

  MctsBot(RandomGenerator random, int iterations) {
    this.random = random;
    this.iterations = iterations;
    this.greedy = new GreedyBot(random);
  }

  @Override
  public void observe(List<Event> events, PlayerView view) {
    counter =
        counter != null && counter.view().version() + 1 == view.version()
            ? counter.after(events, view)
            : CardCounter.of(view);
  }

  @Override
  public Action choose(PlayerView view) {
    List<Action> legal = view.legalActions();
    Player me = legal.get(0).player();
    // The set-up is too wide for this budget, and the rest hangs on what the others will choose.
    if (legal.size() == 1
        || view.turnNumber() == 0
        || !view.offers().isEmpty()
        || view.phase().equals(Phase.DISCARD)
        || !view.awaited().get(0).equals(me)) {
      return greedy.choose(view);
    }
    CardCounter count =
        counter != null && counter.view().equals(view) ? counter : CardCounter.of(view);
    Appraisal appraisal = new Appraisal(me);
    Playout game = count.sample(random).playout();
    Node root = new Node();
    for (int i = 0; i < iterations; i++) {
      game.reset(count.sample(random));
      iterate(root, game, me, appraisal);
    }
    game.reset(count.sample(random));
    List<Integer> moves = root.children.keySet().stream().sorted().toList();
    return game.action(
        moves.get(Best.of(moves.size(), i -> root.child(moves.get(i)).visits, random)));
  }

  private void iterate(Node root, Playout game, Player me, Appraisal appraisal) {
    Player onTurn = game.currentPlayer();
    List<Node> path = new ArrayList<>();
    Node node = root;
    do {
      int move = select(node, game);
      game.apply(move);
      node = node.child(move);
      path.add(node);
    } while (node.visits > 0 && isStill(onTurn, game) && game.actor().equals(me));

    for (int i = 0;
        i < MOST_MOVES && isStill(onTurn, game) && !game.phase().equals(Phase.MAIN);
        i++) {
      game.apply(game.move(random.nextInt(game.listMoves())));
    }

    // A small price on each move keeps the bot from making free ones for ever.
    double worth = appraisal.of(game) - 0.001 * path.size();
    for (Node visited : path) {
      visited.visits++;
      visited.total += worth;
    }
  }

  private static boolean isStill(Player onTurn, Playout game) {
    return !game.isOver() && game.currentPlayer().equals(onTurn);
  }

  private int select(Node node, Playout game) {
    Node[] children = new Node[game.listMoves()];
    for (int i = 0; i < children.length; i++) {
      children[i] = node.child(game.move(i));
      children[i].available++;
    }
    return game.move(Best.of(children.length, i -> children[i].urgency(), random));
  }
}
