package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import io.github.catanengine.GameConfig;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Lazy;
import io.github.catanengine.internal.expert.Network;
import io.github.catanengine.internal.expert.Seat;
import io.github.catanengine.internal.expert.Training;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * A strong bot for any rules, with its settings. Immutable.
 *
 * <p>It counts cards, plans each turn's trades and purchases, makes and answers offers, and judges
 * positions with a small network that was learned by self-play. It does a fixed amount of work, so
 * with one version of the library the same generator gives the same game. Other versions may play
 * differently.
 */
public final class Expert {
  static final int USUAL_BUDGET = 8;
  static final int LARGEST_BUDGET = 1000;
  static final int USUAL_OFFERS = 5;
  static final int MOST_OFFERS = 20;

  private static final Supplier<Network> LEARNED = Lazy.of(Expert::readLearned);

  private final Network network;
  private final int budget;
  private final int offers;

  private Expert(Network network, int budget, int offers) {
    this.network = network;
    this.budget = budget;
    this.offers = offers;
  }

  private static Network readLearned() {
    try {
      return Network.parse(
          Resources.toString(requireNonNull(Network.class.getResource("weights.txt")), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the expert with the library's weights and the usual settings. */
  public static Expert standard() {
    return new Expert(LEARNED.get(), USUAL_BUDGET, USUAL_OFFERS);
  }

  /** Returns an expert that plans and trades, but judges by a few rules of thumb. */
  public static Expert untrained() {
    return new Expert(Network.untrained(), USUAL_BUDGET, USUAL_OFFERS);
  }

  /**
   * Returns this expert with another budget: how many actions of a kind it looks at closely, and on
   * how many deals of the hidden cards.
   *
   * @throws IllegalArgumentException unless it is from 1 to 1,000
   */
  public Expert withBudget(int newBudget) {
    checkArgument(
        newBudget >= 1 && newBudget <= LARGEST_BUDGET,
        "a budget is from 1 to %s, not %s",
        LARGEST_BUDGET,
        newBudget);
    return new Expert(network, newBudget, offers);
  }

  /**
   * Returns this expert with another limit on its offers in a turn. With 0 it only answers.
   *
   * @throws IllegalArgumentException unless it is from 0 to 20
   */
  public Expert withOffers(int inATurn) {
    checkArgument(
        inATurn >= 0 && inATurn <= MOST_OFFERS,
        "the offers in a turn are from 0 to %s, not %s",
        MOST_OFFERS,
        inATurn);
    return new Expert(network, budget, inATurn);
  }

  /**
   * Returns this expert with other {@link #weights}.
   *
   * @throws IllegalArgumentException unless they fit the features of this version of the library
   */
  public Expert withWeights(String weights) {
    return new Expert(Network.parse(weights), budget, offers);
  }

  /** Returns what it has learned, as text with a line for each feature. */
  public String weights() {
    return network.toString();
  }

  /**
   * Returns this expert after more games against itself, on the calling thread.
   *
   * @param tables the games to play, each in turn; the generator replaces their seeds
   * @throws IllegalArgumentException if there is no table, or the number is negative
   */
  public Expert trained(List<GameConfig> tables, int games, RandomGenerator random) {
    checkArgument(!tables.isEmpty(), "training needs a table to play at");
    checkArgument(games >= 0, "the number of games is 0 or more, not %s", games);
    return new Expert(Training.run(network, List.copyOf(tables), games, random), budget, offers);
  }

  /** Returns this expert as an entrant named {@code expert}, which makes its bots. */
  public Entrant entrant() {
    return Entrant.of("expert", this::newBot);
  }

  /** Returns a bot for one seat of one game, which keeps the generator for itself. */
  public Bot newBot(RandomGenerator random) {
    Seat seat = new Seat(network, budget, offers, requireNonNull(random));
    return new Bot() {
      @Override
      public Action choose(PlayerView view) {
        return seat.choose(view);
      }

      @Override
      public void observe(List<Event> events, PlayerView view) {
        seat.observe(events, view);
      }
    };
  }
}
