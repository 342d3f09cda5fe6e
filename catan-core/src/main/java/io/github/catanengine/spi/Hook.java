package io.github.catanengine.spi;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * The questions that variants can answer in the engine's place. Each is asked often, from any
 * thread, and must depend on its arguments alone.
 *
 * <p>An answer that everybody can see, such as a cost or visible points, must not depend on a
 * secret. Views compute theirs without the secrets, so they would show another answer.
 *
 * <p>Costs, trade rates and the odds of a roll are asked when an action is checked and again when
 * it is carried out. They must not depend on the version or on open offers, which change in
 * between.
 */
public final class Hook {
  private Hook() {}

  /** Changes a number that applies to a player. */
  @FunctionalInterface
  public interface Amount {
    /** Returns the number in place of the usual one. */
    int of(Game game, Player player, int usual);
  }

  /** Counts something for a player. */
  @FunctionalInterface
  public interface Count {
    /** Returns the count. */
    int of(Game game, Player player);
  }

  /** Changes what a purchase costs. */
  @FunctionalInterface
  public interface Cost {
    /** Returns the cost in place of the usual one. */
    Cards of(Game game, Player player, Cards usual);
  }

  /** Changes a bank trade's rate. */
  @FunctionalInterface
  public interface TradeRate {
    /** Returns how many cards of a kind buy one from the bank: 1 or more. */
    int of(Game game, Player player, Resource given, int usual);
  }

  /** Names kinds of card for a player. */
  @FunctionalInterface
  public interface Goods {
    /** Returns kinds that are in the game, or none. */
    List<Resource> of(Game game, Player player);
  }

  /** Changes what a building claims from a hex whose number was rolled. */
  @FunctionalInterface
  public interface Yield {
    /** Returns the claim, which the bank then meets or not as usual. */
    Cards of(Game game, PlacedPiece building, Hex hex, Cards usual);
  }

  /** Changes the odds of a production roll. */
  @FunctionalInterface
  public interface RollOdds {
    /** Returns odds over at least one of the throws in {@link Odds#twoDice}. */
    Odds of(Game game, Odds usual);
  }

  /** Changes who plays next and what they may do. */
  @FunctionalInterface
  public interface NextTurn {
    /**
     * Returns the turn to begin. The game still shows the one that ended.
     *
     * @param usual at first, a regular turn for the seat after the {@linkplain Game#roller roller}
     */
    Turn of(Game game, Turn usual);
  }

  /** Changes where the player on turn may move the robber. */
  @FunctionalInterface
  public interface RobberHexes {
    /** Returns hexes of the board. They may include the robber's own; if none, it does not move. */
    Set<Hex> of(Game game, Set<Hex> usual);
  }

  /** Changes whom the player on turn may pick to rob. */
  @FunctionalInterface
  public interface RobberVictims {
    /** Returns the opponents who count as being on the hex, whether they hold cards or not. */
    Set<Player> of(Game game, Hex hex, Set<Player> usual);
  }

  /** Decides whether two of a player's route pieces that meet at a corner form one trail. */
  @FunctionalInterface
  public interface RouteJoin {
    /** Returns whether they do. It may depend only on the pieces on the board, in either order. */
    boolean test(Game game, Corner corner, PlacedPiece one, PlacedPiece other);
  }

  /** Draws a variant on the board. */
  @FunctionalInterface
  public interface Drawing {
    /** Returns marks, the lowest first. The game is a view, so no secret can show. */
    List<Mark> of(PublicGame game);
  }

  /** Says how a variant's things look. */
  @FunctionalInterface
  public interface Artist {
    /** Draws a view. Pictures are for everybody, so it should leave out the viewer's secrets. */
    void draw(PublicGame game, Canvas canvas);
  }

  /**
   * Carries out an action once chance has spoken.
   *
   * @param <A> the action's type
   */
  @FunctionalInterface
  public interface ChanceEffect<A extends Action> {
    /** Makes the changes. */
    void apply(Table table, A action, Outcome outcome);
  }

  /**
   * Hides what one viewer cannot know.
   *
   * @param <T> a variant's state or event
   */
  @FunctionalInterface
  public interface Redactor<T> {
    /** Returns the value as a player knows it, or as an onlooker does if there is no viewer. */
    T redact(T value, Optional<Player> viewer);
  }

  /**
   * Invents what a redactor hid.
   *
   * @param <S> a variant's state
   */
  @FunctionalInterface
  public interface Sampler<S> {
    /**
     * Returns a possible whole state, which redacts to the one seen.
     *
     * @param game the game being dealt: its cards are in place, and all variants' states are still
     *     redacted
     */
    S sample(Game game, S seen, RandomGenerator random);
  }

  /**
   * Lists an action's legal forms.
   *
   * @param <A> the action's type
   */
  @FunctionalInterface
  public interface Generator<A extends Action> {
    /** Adds those of a player for whom it is the right time, and who meets its general terms. */
    void list(Game game, Player player, Listing<A> forms);
  }

  /**
   * Takes the place of an action's effect.
   *
   * @param <A> the action's type
   */
  @FunctionalInterface
  public interface Replacement<A extends Action> {
    /**
     * Makes the changes.
     *
     * @param usual what would have happened, payment included, to run once or not at all. It throws
     *     IllegalStateException if earlier changes have made that impossible
     */
    void apply(Table table, A action, Runnable usual);
  }

  /** Changes who has won. */
  @FunctionalInterface
  public interface Winners {
    /**
     * Returns who wins now, or nobody if the game goes on.
     *
     * @param usual at first, the player on turn if they have the winning score and the right to win
     */
    Set<Player> of(Game game, Set<Player> usual);
  }

  /** Lets players see hands. */
  @FunctionalInterface
  public interface Sight {
    /** Returns whether a player now sees another's resource cards and development cards. */
    boolean test(PublicGame game, Player viewer, Player owner);
  }

  /** Tells a user interface what a player has. */
  @FunctionalInterface
  public interface Holdings {
    /** Returns counts by name, in the order to show them. The game is a view. */
    Map<String, Integer> of(PublicGame game, Player player);
  }

  /** Tells learning agents about a variant. */
  @FunctionalInterface
  public interface Observer {
    /** Fills in one feature. The game's variant states are redacted for the viewer. */
    void observe(PublicGame game, Cells cells);
  }

  /** Lays out a variant's own map. */
  @FunctionalInterface
  public interface Deal {
    /** Returns the board for so many players, with a generator derived from the seed. */
    Board of(int players, RandomGenerator random);
  }

  /** Reads a player's position line. */
  @FunctionalInterface
  public interface HoldingReader {
    /** Reads the rest of the line, and makes it so. */
    void read(Table table, Player player, Phrase line);
  }
}
