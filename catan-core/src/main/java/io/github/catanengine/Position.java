package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.definition.Rulesets;
import io.github.catanengine.internal.position.Arrangement;
import io.github.catanengine.internal.position.Violation;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Describes a game in the middle of play, to start from instead of the set-up. Not safe for use by
 * several threads.
 *
 * <p>Bank and deck hold whatever the position leaves them, and variants start afresh but for what
 * is {@linkplain #arrange arranged}. A position need not be reachable, so its roads may be
 * unconnected. It must respect the supply of pieces and cards, and the placement rules in some
 * order of building. Calls for one player add up.
 */
public final class Position {
  private final GameConfig config;
  private final Arrangement arrangement = new Arrangement();
  private Optional<Hex> robber = Optional.empty();
  private Player onTurn;
  private boolean rolled;

  private Position(GameConfig config) {
    this.config = config;
    this.onTurn = config.players().get(0);
  }

  /** Returns an empty board, with the first seat about to roll. */
  public static Position of(GameConfig config) {
    return new Position(config);
  }

  /**
   * Puts pieces of one kind on the board.
   *
   * @throws IllegalArgumentException if such a piece does not stand on such a place
   */
  @CanIgnoreReturnValue
  public Position place(Player player, Piece piece, Place... places) {
    arrangement.pieces.addAll(
        Arrays.stream(places).map(place -> PlacedPiece.of(player, piece, place)).toList());
    return this;
  }

  /** Adds resource cards to a hand. */
  @CanIgnoreReturnValue
  public Position cards(Player player, Cards cards) {
    arrangement.hands.merge(player, cards, Cards::plus);
    return this;
  }

  /** Adds unplayed development cards, bought before this turn. */
  @CanIgnoreReturnValue
  public Position developmentCards(Player player, DevelopmentCard... cards) {
    arrangement
        .development
        .computeIfAbsent(player, key -> new ArrayList<>())
        .addAll(List.of(cards));
    return this;
  }

  /** Adds unplayed development cards that the player on turn bought in this turn. */
  @CanIgnoreReturnValue
  public Position newDevelopmentCards(Player player, DevelopmentCard... cards) {
    arrangement.bought.computeIfAbsent(player, key -> new ArrayList<>()).addAll(List.of(cards));
    return developmentCards(player, cards);
  }

  /**
   * Adds development cards that were played before this turn.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  @CanIgnoreReturnValue
  public Position played(Player player, int count, DevelopmentCard card) {
    checkArgument(count >= 0, "%s cannot have played %s cards", player, count);
    arrangement
        .played
        .computeIfAbsent(player, key -> new LinkedHashMap<>())
        .merge(card, (long) count, Long::sum);
    return this;
  }

  /**
   * Arranges what variants keep, such as counters and markers, once the pieces and cards are in
   * place. No reaction hears it. What throws IllegalArgumentException counts as a violation.
   */
  @CanIgnoreReturnValue
  public Position arrange(Consumer<Table> change) {
    arrangement.changes.add(requireNonNull(change));
    return this;
  }

  /** Says who holds an award. That is needed only in a tie, where the default is nobody. */
  @CanIgnoreReturnValue
  public Position holder(Award award, Player player) {
    arrangement.holders.put(requireNonNull(award), requireNonNull(player));
    return this;
  }

  /** Puts the robber on a hex, which becomes the board's {@link Board#robberStart}. */
  @CanIgnoreReturnValue
  public Position robber(Hex hex) {
    robber = Optional.of(hex);
    return this;
  }

  /** Puts a player on turn, before the roll. */
  @CanIgnoreReturnValue
  public Position beforeRoll(Player player) {
    onTurn = requireNonNull(player);
    rolled = false;
    return this;
  }

  /** Puts a player on turn, with the roll made and resolved. */
  @CanIgnoreReturnValue
  public Position afterRoll(Player player) {
    onTurn = requireNonNull(player);
    rolled = true;
    return this;
  }

  /**
   * Returns the game, at version 0. If the player on turn has enough points, it is already won.
   *
   * @throws InvalidPositionException listing every rule that the position breaks
   */
  public GameState build() {
    List<Violation> violations = new ArrayList<>();
    Ruleset rules = config.resolve();
    if (robber.isPresent()) {
      try {
        Board board = rules.board.toBuilder().robber(robber.get()).build();
        rules = Rulesets.of(rules.roster, board, rules.variants);
      } catch (IllegalArgumentException e) {
        violations.add(new Violation(robber.get(), String.valueOf(e.getMessage())));
      }
    }
    State state = arrangement.build(rules, config.seed(), onTurn, rolled, violations);
    if (!violations.isEmpty()) {
      throw new InvalidPositionException(violations);
    }
    return new GameState(state);
  }
}
