package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.Variant;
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

  /** How many can own pieces. Neutrals have the seats after the players'. */
  public final int owners;

  public final Options options;
  public final Box box;

  /** The board as the game starts. A state has the layout as it is now. */
  public final Board board;

  public final Layout firstLayout;
  public final Topology places;
  public final Catalogue catalogue;
  public final CommonEvents commonEvents;
  public final ImmutableList<Variant> variants;
  public final Hooks hooks;
  public final boolean hasVariants;

  /** Whether variants add awards, whose measures may change at any step. */
  public final boolean addsAwards;

  /** Whether variants have hooks on points or winning, and so may bring a win at any step. */
  public final boolean changesScoring;

  /** Whether variants have to be asked after each step: for those reasons, or about the phase. */
  public final boolean watchesEachStep;

  /** Whether variants have a say between the end of one turn and the roll of the next. */
  public final boolean amendsTurns;

  /** Whether variants change what a purchase costs. */
  public final boolean changesCosts;

  /** Whether variants' hooks say where route pieces join. */
  public final boolean hooksRouteJoins;

  /** Whether a trail may have to end where two of its owner's route pieces meet. */
  public final boolean partsRoutes;

  /** The first move of each verb, as the catalogue has it. Only to be read. */
  public final int[] firstMoves;

  /** The numbers of the two base awards, or -1 where a variant has removed one. */
  public final int longestRoad;

  public final int largestArmy;

  /** The topics of the base game's events that some variant reacts to. */
  public final long topics;

  private final Player[] players;

  /** Puts a game together from resolved variants in their order, and what they defined. */
  public Ruleset(
      Roster roster, Board board, Roster.Shape shape, List<Variant> variants, Hooks hooks) {
    this.roster = roster;
    this.seats = roster.players().size();
    this.owners = roster.seated.length;
    this.options = roster.options();
    this.box = roster.box();
    this.board = board;
    this.places = shape.parts().places();
    this.firstLayout = new Layout(board, places, box, hooks);
    this.catalogue = hooks.catalogue == null ? shape.catalogue() : hooks.catalogue;
    this.commonEvents = catalogue.commonEvents();
    this.players = roster.seated;
    this.variants = ImmutableList.copyOf(variants);
    this.hooks = hooks;
    this.topics = hooks.topics;
    this.hasVariants = !variants.isEmpty();
    this.addsAwards = hooks.measureAfterEachAction();
    this.changesScoring =
        hooks.points.length + hooks.hiddenPoints.length + hooks.winningScores.length > 0
            || hooks.winners.length > 0;
    this.watchesEachStep = addsAwards || changesScoring || hooks.reactsToPhases;
    this.amendsTurns = hooks.sequence.amendsTurns || hooks.nextTurns.length > 0;
    this.changesCosts = hooks.costs.length > 0;
    this.hooksRouteJoins = hooks.routeJoins.length > 0;
    this.partsRoutes = hooksRouteJoins || !hooks.separateRoutes.isEmpty();
    this.firstMoves = catalogue.firsts;
    this.longestRoad = hooks.awards.find(Award.LONGEST_ROAD);
    this.largestArmy = hooks.awards.find(Award.LARGEST_ARMY);
    if (options.setup() == Options.Setup.BEGINNER
        && (!board.hasLayoutOf(Board.beginner()) || seats > 4 || hooks.rounds.size() != 2)) {
      throw ConfigException.option(
          "setup", "setup=beginner needs the beginner board and at most 4 players, in two rounds");
    }
  }

  /**
   * Checks, once for a configuration, that the added actions are sound and that a record of the
   * game can tell its players' names from its other words.
   */
  public void check() {
    box.checkBoard(board);
    Set<String> taken = box.words();
    hooks.awards.all().forEach(award -> taken.add(award.name()));
    for (Verb<?> verb : catalogue.verbs()) {
      if (verb.isAdded()) {
        Spellability.check(verb, catalogue.numbering(verb), players());
        Spellability.addWords(verb.codec(), taken);
      }
    }
    hooks.lines.positionLines.stream()
        .filter(line -> !line.held())
        .forEach(line -> taken.add(line.word()));
    Reserved.checkPlayers(
        Lists.transform(players(), Player::name), taken, ConfigException::playerName);
  }

  /** Returns whether the states of another ruleset have arrays of the same lengths and layout. */
  public boolean hasSizesOf(Ruleset other) {
    return places == other.places
        && seats == other.seats
        && owners == other.owners
        && box.pieces.size() == other.box.pieces.size()
        && hooks.awards.size() == other.hooks.awards.size()
        && hooks.piles.size() == other.hooks.piles.size()
        && hooks.shelf.initial.length == other.hooks.shelf.initial.length;
  }

  public ImmutableList<Player> players() {
    return roster.players().all();
  }

  /** Returns a player or a neutral. */
  public Player player(int seat) {
    return players[seat];
  }

  /** Returns a player's seat, or -1 for a stranger or a neutral. */
  public int findSeat(Player player) {
    int seat = player.seat();
    return seat < seats && player(seat).equals(player) ? seat : -1;
  }

  /** Returns the seat of a player who must be in the game. */
  @CanIgnoreReturnValue
  public int seatOf(Player player) {
    int seat = findSeat(player);
    return seat >= 0 ? seat : roster.players().indexOf(player);
  }

  /** Returns the seat of a player or a neutral who must be in the game. */
  public int ownerOf(Player owner) {
    int seat = findSeat(owner);
    return seat >= 0 ? seat : roster.owners().indexOf(owner);
  }

  /** Returns the next seat clockwise, with no branch to mispredict. */
  public int after(int seat) {
    return (seat + 1) & ((seat + 1 - seats) >> 31);
  }

  /** Returns the number among hexes of where the robber stands: past the last, if off the board. */
  public int robberNumber(Hex hex) {
    return places.find(hex) < 0 && hex.equals(board.offBoard())
        ? places.hexes
        : places.hexNumber(hex);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Ruleset that
            && players().equals(that.players())
            && roster.displayNames().equals(that.roster.displayNames())
            && options.equals(that.options)
            && board.equals(that.board)
            && variants.equals(that.variants));
  }

  @Override
  public int hashCode() {
    return Objects.hash(players(), options, board, variants);
  }

  /** Returns the verb of an action that a variant adds, or null for any other. */
  public @Nullable Verb<?> added(Action action) {
    Verb<?> verb = catalogue.verb(action);
    return verb != null && verb.isAdded() ? verb : null;
  }

  /** Returns the type of an event that a variant adds, or null for any other. */
  public @Nullable Declaration<? extends Event> added(Event event) {
    Declaration<? extends Event> type = hooks.events.find(event);
    return type != null && type.isAdded() ? type : null;
  }
}
