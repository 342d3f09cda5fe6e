package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that stays the same through one game. Equal by players, options, board and variants.
 */
public final class Ruleset {
  public final Roster roster;
  public final int seats;
  public final Options options;
  public final Box box;
  public final Board board;
  public final Topology places;
  public final Layout layout;
  public final Catalogue catalogue;
  public final CommonEvents commonEvents;
  public final ImmutableList<Variant> variants;
  public final Hooks hooks;
  public final boolean hasVariants;

  /** Whether variants add awards, whose measures may change at any step. */
  public final boolean addsAwards;

  /**
   * Whether variants add points or change the winning score, and so may bring a win at any step.
   */
  public final boolean changesScoring;

  /** The numbers of the two base awards, or -1 where a variant has removed one. */
  public final int longestRoad;

  public final int largestArmy;

  /** The {@link Topics} that some variant reacts to. */
  public final long topics;

  private final int changedNumbers;
  private final Player[] players;

  /** Puts a game together from resolved variants in their order. */
  public Ruleset(Roster roster, Board board, List<Variant> variants) {
    this.roster = roster;
    this.seats = roster.players().size();
    this.options = roster.options();
    this.box = roster.box();
    this.board = board;
    Roster.Shape shape = roster.shapeOf(board);
    this.places = shape.places();
    this.layout = new Layout(board, places, box);
    this.catalogue = shape.catalogue();
    this.commonEvents = catalogue.commonEvents();
    this.players = roster.seated;
    this.variants = ImmutableList.copyOf(variants);
    this.hooks = Definition.of(this.variants, roster, board, places, catalogue.size());
    this.topics = hooks.topics | Topics.ofNumbers(layout.numbersOn(hooks.watchedHexes));
    this.changedNumbers = layout.numbersOn(hooks.changedHexes);
    this.hasVariants = !variants.isEmpty();
    this.addsAwards = hooks.measureAfterEachAction();
    this.changesScoring =
        hooks.points.length + hooks.hiddenPoints.length + hooks.winningScores.length > 0;
    this.longestRoad = hooks.awards.find(Award.LONGEST_ROAD);
    this.largestArmy = hooks.awards.find(Award.LARGEST_ARMY);
    if (options.setup() == Options.Setup.BEGINNER
        && (!board.hasLayoutOf(Board.beginner()) || seats > 4)) {
      throw ConfigException.option(
          "setup", "setup=beginner needs the beginner board and at most 4 players");
    }
  }

  /**
   * Checks, once for a configuration, that the added actions are sound and that a record of the
   * game can tell its players' names from its other words.
   */
  public void check() {
    Set<String> taken = box.words();
    hooks.awards.all().forEach(award -> taken.add(award.name()));
    for (AddedAction<?> action : hooks.actions) {
      action.check();
      taken.add(action.codec().name());
      for (Field<?, ?> field : action.codec().fields()) {
        field.keyword().ifPresent(taken::add);
        if (field.form().kind() == Form.Kind.OPTIONAL) {
          taken.addAll(field.form().words().keySet());
        }
      }
    }
    Reserved.checkPlayers(
        Lists.transform(players(), Player::name), taken, ConfigException::playerName);
  }

  /** Returns whether the states of another ruleset have arrays of the same lengths and layout. */
  public boolean hasSizesOf(Ruleset other) {
    return places == other.places
        && seats == other.seats
        && box.pieces.size() == other.box.pieces.size()
        && hooks.awards.size() == other.hooks.awards.size()
        && hooks.piles.size() == other.hooks.piles.size()
        && hooks.phases.size() == other.hooks.phases.size();
  }

  /** Returns whether a variant changes what some hex with this number produces. */
  public boolean changesProductionOf(int number) {
    return (changedNumbers >>> number & 1) != 0;
  }

  public ImmutableList<Player> players() {
    return roster.players().all();
  }

  public Player player(int seat) {
    return players[seat];
  }

  /** Returns a player's seat, or -1 for a stranger. */
  public int findSeat(Player player) {
    int seat = player.seat();
    return seat < seats && player(seat).equals(player) ? seat : -1;
  }

  /** Returns the seat of a player who must be in the game. */
  public int seatOf(Player player) {
    int seat = findSeat(player);
    return seat >= 0 ? seat : roster.players().indexOf(player);
  }

  /** Returns the next seat clockwise, with no branch to mispredict. */
  public int after(int seat) {
    return (seat + 1) & ((seat + 1 - seats) >> 31);
  }

  /** Returns the codecs of all actions: the base game's, then the variants'. */
  public List<Codec<? extends Action>> actionCodecs() {
    List<Codec<? extends Action>> codecs = new ArrayList<>(ActionCodecs.BASE);
    for (AddedAction<?> action : hooks.actions) {
      codecs.add(action.codec());
    }
    return codecs;
  }

  /** Returns how many moves there are, the variants' included. */
  public int moves() {
    int moves = catalogue.size();
    for (AddedAction<?> action : hooks.actions) {
      moves += action.moves();
    }
    return moves;
  }

  /** Returns a player's action for a move. */
  public Action action(int seat, int move) {
    return move >= 0 && move < catalogue.size()
        ? catalogue.action(seat, move)
        : addedAction(seat, move);
  }

  private Action addedAction(int seat, int move) {
    for (AddedAction<?> added : hooks.actions) {
      if (move >= added.firstMove() && move < added.firstMove() + added.moves()) {
        return added.forms(seat).get(move - added.firstMove());
      }
    }
    throw new IndexOutOfBoundsException("moves are from 0 to " + (moves() - 1) + ", not " + move);
  }

  /** Returns the move of any action, or {@link Catalogue#NONE}. */
  public int findMove(Action action) {
    int seat = findSeat(action.player());
    AddedAction<?> added = hooks.ruleOf(action);
    if (seat < 0 || added == null) {
      return seat < 0 ? Catalogue.NONE : catalogue.find(action);
    }
    int index = added.forms(seat).indexOf(action);
    return index < 0 ? Catalogue.NONE : added.firstMove() + index;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Ruleset that
            && players().equals(that.players())
            && options.equals(that.options)
            && board.equals(that.board)
            && variants.equals(that.variants));
  }

  @Override
  public int hashCode() {
    return Objects.hash(players(), options, board, variants);
  }
}
