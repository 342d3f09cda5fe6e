package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Board;
import io.github.catanengine.internal.definition.Rulesets;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Edition;
import io.github.catanengine.internal.ruleset.Roster;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Variant;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Who plays which game: players, options, board, variants and seed. Immutable, and equal by those.
 *
 * <p>A configuration may leave the board and some settings of variants to the seed. A game's own
 * {@link GameState#config} has them all spelled out.
 */
public final class GameConfig {
  private final Roster roster;
  private final NamedBoard namedBoard;
  private final Optional<Board> customBoard;
  private final ImmutableList<Variant> variants;
  private final OptionalLong seed;

  private GameConfig(
      Roster roster,
      NamedBoard namedBoard,
      Optional<Board> customBoard,
      ImmutableList<Variant> variants,
      OptionalLong seed) {
    this.roster = roster;
    this.namedBoard = namedBoard;
    this.customBoard = customBoard;
    this.variants = variants;
    this.seed = seed;
  }

  static GameConfig of(Ruleset rules, OptionalLong seed) {
    return new GameConfig(
        rules.roster, NamedBoard.VARIABLE, Optional.of(rules.board), rules.variants, seed);
  }

  /** Returns a builder for the official rules on a variable board. It needs players. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns a builder that starts from this configuration. */
  public Builder toBuilder() {
    Builder builder =
        builder()
            .players(Lists.transform(players(), Player::name))
            .options(options())
            .board(namedBoard);
    customBoard.ifPresent(builder::board);
    variants.forEach(builder::addVariant);
    roster.displayNames().forEach((player, text) -> builder.displayName(player.name(), text));
    return seed.isPresent() ? builder.seed(seed.getAsLong()) : builder.withoutSeed();
  }

  /** Returns this configuration with another seed. It is the cheap way to set up many games. */
  public GameConfig withSeed(long newSeed) {
    return new GameConfig(roster, namedBoard, customBoard, variants, OptionalLong.of(newSeed));
  }

  /** Returns the players, in seating order. */
  public List<Player> players() {
    return roster.players().all();
  }

  /**
   * Returns the player of that name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Player player(String name) {
    return roster.players().named(name);
  }

  /**
   * Returns what to call a player or a neutral: their {@linkplain Builder#displayName display
   * name}, or else their name. It is the user's text, to be escaped wherever it is shown.
   *
   * @throws IllegalArgumentException if they are not in the game
   */
  public String displayName(Player player) {
    return roster.displayName(player);
  }

  /** Returns the display names that differ from their players' names, in seating order. */
  public Map<Player, String> displayNames() {
    return roster.displayNames();
  }

  /** Returns the options. */
  public Options options() {
    return roster.options();
  }

  /** Returns how the board will be laid out, unless it is spelled out. */
  public Optional<NamedBoard> namedBoard() {
    return customBoard.isPresent() ? Optional.empty() : Optional.of(namedBoard);
  }

  /** Returns the board, if it is spelled out. */
  public Optional<Board> customBoard() {
    return customBoard;
  }

  /** Returns the variants, in the order in which they compose. */
  public List<Variant> variants() {
    return variants;
  }

  /**
   * Returns the seed, if there is one. It decides all future chance, so keep it from the players.
   */
  public OptionalLong seed() {
    return seed;
  }

  /** Returns this configuration with the board and every variant's settings spelled out. */
  GameConfig resolved() {
    return of(resolve(), seed);
  }

  /** Settles everything that is left to the seed. */
  Ruleset resolve() {
    Optional<Authored<Hook.Deal>> map =
        customBoard.isEmpty() ? roster.box().map() : Optional.empty();
    Board board = customBoard.orElseGet(() -> deal(map));
    roster.box().checkFitsIsland(board);
    List<Variant> resolved = new ArrayList<>(variants.size());
    for (Variant variant : variants) {
      Variant settled =
          settle(variant, board, map.isPresent() && map.get().variant().equals(variant.name()));
      checkArgument(
          settled.name().equals(variant.name()), "%s resolves to another variant", variant);
      resolved.add(settled);
    }
    return Rulesets.of(roster, board, resolved);
  }

  private Variant settle(Variant variant, Board board, boolean onOwnMap) {
    RandomGenerator random = random("variant " + variant.name(), List.of(variant.name()));
    return Authored.configure(
        variant.name(),
        () ->
            (onOwnMap ? variant.onOwnMap(players().size(), random) : variant)
                .resolve(board, random));
  }

  private Board deal(Optional<Authored<Hook.Deal>> map) {
    Box box = roster.box();
    RandomGenerator random = random("the board", List.of());
    Board dealt = map.isPresent() ? dealMap(map.get(), random) : dealIsland(box, random);
    box.checkFitsIsland(dealt);
    return box.rework(dealt, random);
  }

  private Board dealMap(Authored<Hook.Deal> map, RandomGenerator random) {
    if (namedBoard == NamedBoard.BEGINNER) {
      throw ConfigException.board(
          List.of(map.variant()), map.variant() + " cannot be played on the beginner board");
    }
    return Authored.configure(map.variant(), () -> map.hook().of(players().size(), random));
  }

  private Board dealIsland(Box box, RandomGenerator random) {
    return switch (namedBoard) {
      case VARIABLE -> box.island().variable(random);
      case RANDOM -> box.island().random(random);
      case BEGINNER -> Board.beginner();
    };
  }

  private RandomGenerator random(String purpose, List<String> askers) {
    if (seed.isPresent()) {
      return SeededRandom.of(seed.getAsLong(), purpose);
    }
    return () -> {
      throw ConfigException.missingSeed(
          askers, purpose + " is left to the seed, and there is none: give a seed or spell it out");
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameConfig that
        && players().equals(that.players())
        && displayNames().equals(that.displayNames())
        && options().equals(that.options())
        && namedBoard().equals(that.namedBoard())
        && customBoard.equals(that.customBoard)
        && variants.equals(that.variants)
        && seed.equals(that.seed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(players(), options(), namedBoard(), customBoard, variants, seed);
  }

  /** Describes the configuration, without its seed. */
  @Override
  public String toString() {
    return "GameConfig[players "
        + players()
        + ", "
        + options().toMap()
        + ", "
        + customBoard.map(Board::toString).orElse(Words.of(namedBoard) + " board")
        + ", variants "
        + variants
        + "]";
  }

  /** Collects a configuration. Not safe for use by several threads. */
  public static final class Builder {
    private List<String> names = List.of();
    private final Map<String, String> displayNames = new LinkedHashMap<>();
    private Options options = Options.standard();
    private NamedBoard namedBoard = NamedBoard.VARIABLE;
    private Optional<Board> customBoard = Optional.empty();
    private final List<Variant> variants = new ArrayList<>();
    private Supplier<OptionalLong> seed = () -> OptionalLong.of(new SecureRandom().nextLong());

    private Builder() {}

    /** Sets the players, as {@link #players(List)} does. */
    @CanIgnoreReturnValue
    public Builder players(String... clockwise) {
      return players(List.of(clockwise));
    }

    /**
     * Sets the players, in clockwise seating order. So that every game can be saved, a name is one
     * word in any script, unique whatever the case, without {@code # , = >}, and not a word of the
     * record format.
     */
    @CanIgnoreReturnValue
    public Builder players(List<String> clockwise) {
      List<String> former = names;
      names = List.copyOf(clockwise);
      List<String> staying = Lists.transform(names, Words::fold);
      former.stream()
          .map(Words::fold)
          .filter(name -> !staying.contains(name))
          .forEach(displayNames::remove);
      return this;
    }

    /**
     * Gives a player a name for people to read, such as "Mary Ann", beside the one word by which
     * records and JSON know them. It need not be unique. It goes when the player is unseated.
     *
     * @param player the name of one of the players, in any letter case
     * @param text any text of 1 to 500 characters
     * @throws IllegalArgumentException if the text is not that
     */
    @CanIgnoreReturnValue
    public Builder displayName(String player, String text) {
      checkArgument(
          Reserved.isDisplayName(text),
          "a display name is text of 1 to %s characters, not %s",
          Reserved.LONGEST_NAME,
          Choices.quote(text));
      displayNames.put(Words.fold(player), text);
      return this;
    }

    /** Sets all options. */
    @CanIgnoreReturnValue
    public Builder options(Options all) {
      options = requireNonNull(all);
      return this;
    }

    /**
     * Sets one option in words, such as {@code option("victory-points", "12")}.
     *
     * @throws IllegalArgumentException as {@link Options#with(String, String)} does
     */
    @CanIgnoreReturnValue
    public Builder option(String key, String value) {
      return options(options.with(key, value));
    }

    /** Lays out the board by name. The default is the variable board. */
    @CanIgnoreReturnValue
    public Builder board(NamedBoard board) {
      namedBoard = requireNonNull(board);
      customBoard = Optional.empty();
      return this;
    }

    /** Plays on exactly this board. */
    @CanIgnoreReturnValue
    public Builder board(Board board) {
      customBoard = Optional.of(board);
      return this;
    }

    /** Adds a variant. The order of these calls makes no difference. */
    @CanIgnoreReturnValue
    public Builder addVariant(Variant variant) {
      variants.add(requireNonNull(variant));
      return this;
    }

    /** Sets the seed. Without this call, each configuration that is built gets a random one. */
    @CanIgnoreReturnValue
    public Builder seed(long value) {
      seed = () -> OptionalLong.of(value);
      return this;
    }

    /** Does without a seed: nothing may be left to it, and the host supplies every outcome. */
    @CanIgnoreReturnValue
    public Builder withoutSeed() {
      seed = OptionalLong::empty;
      return this;
    }

    /**
     * Returns the configuration.
     *
     * @throws IllegalArgumentException if the players, options, board and variants do not go
     *     together; the message names the conflict, and a {@link ConfigException} its subject
     */
    public GameConfig build() {
      Roster roster = new Roster(names, displayNames, Edition.of(names.size(), options, variants));
      GameConfig config =
          new GameConfig(roster, namedBoard, customBoard, roster.edition.variants, seed.get());
      config.resolve().check();
      return config;
    }
  }
}
