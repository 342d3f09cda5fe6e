package io.github.catanengine.checker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.board.Board;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The configurations on which variants are checked: what the caller fixed, and the rest varied. */
record Seating(
    List<Variant> variants,
    Optional<GameConfig> fixed,
    OptionalInt players,
    Optional<Options> options,
    Optional<Board> board) {

  private static final ImmutableList<String> COLORS =
      ImmutableList.of("red", "blue", "white", "orange", "green", "brown");
  private static final int USUAL_SEATS = 4;
  private static final int ATTEMPTS = 100;

  /** How many of the attempts keep the number of players whose turn it is. */
  private static final int FAITHFUL_ATTEMPTS = 20;

  private static final int MOST_VICTORY_POINTS = 99;

  /**
   * Throws if variants that are sound by themselves do not go together or with the players or the
   * board. A variant that cannot even fill the box is left for the games to report.
   */
  void checkCall() {
    if (variants.stream().allMatch(one -> Violation.in(() -> Box.of(List.of(one))).isEmpty())) {
      Box box = Box.of(variants);
      box.checkSeats(players.orElse(box.leastSeats()));
      checkArgument(
          plainOptions().setup() == Options.Setup.DRAFT
              || (box.island().equals(Box.of(List.of()).island())
                  && players.orElse(box.leastSeats()) <= USUAL_SEATS),
          "setup=beginner needs the beginner board and at most 4 players");
      if (board.isPresent()
          && Violation.in(() -> pick(0, 0)).map(Violation::getCause).orElse(null)
              instanceof IllegalArgumentException refused) {
        throw refused;
      }
    }
  }

  /**
   * Returns the configuration of a numbered game. A variant may refuse some options and boards, so
   * others are tried, and last the plain game: only its refusal is a failure.
   */
  GameConfig pick(int number, long seed) {
    RandomGenerator random = SeededRandom.of(seed, "seating");
    for (int attempt = 0; attempt < ATTEMPTS && fixed.isEmpty(); attempt++) {
      try {
        OptionalInt turn =
            attempt < FAITHFUL_ATTEMPTS ? OptionalInt.of(number) : OptionalInt.empty();
        GameConfig config = vary(turn, random).seed(seed).build();
        GameState.start(config);
        return config;
      } catch (IllegalArgumentException refused) {
        // The next attempt draws another configuration.
      }
    }
    return plain(seed);
  }

  /**
   * The numbers of players take turns, so that a few games cover them. Out of turn, any will do.
   */
  private GameConfig.Builder vary(OptionalInt turn, RandomGenerator random) {
    Box box = Box.of(variants);
    int counts = box.mostSeats() - box.leastSeats() + 1;
    int seats = box.leastSeats() + turn.orElse(random.nextInt(counts)) % counts;
    Options chosen = options.orElseGet(() -> varyOptions(random));
    boolean shuffled = chosen.setup() == Options.Setup.DRAFT && random.nextInt(4) == 0;
    return builder(
        names(players.orElse(seats)), chosen, shuffled ? NamedBoard.RANDOM : boardFor(chosen));
  }

  private static Options varyOptions(RandomGenerator random) {
    Options standard = Options.standard();
    if (random.nextInt(4) == 0) {
      return standard;
    }
    return standard
        .withVictoryPoints(random.nextBoolean() ? 10 : 4 + random.nextInt(8))
        .withDiscardLimit(random.nextBoolean() ? 7 : 3 + random.nextInt(9))
        .withFirstPlayer(
            random.nextBoolean() ? Options.FirstPlayer.ROLL : Options.FirstPlayer.LISTED)
        .withSetup(random.nextInt(8) > 0 ? Options.Setup.DRAFT : Options.Setup.BEGINNER)
        .withPhases(random.nextBoolean() ? Options.Phases.COMBINED : Options.Phases.SEPARATE)
        .withSteal(random.nextBoolean() ? Options.Steal.REQUIRED : Options.Steal.OPTIONAL)
        .withPlayerTrades(random.nextInt(6) > 0);
  }

  /** Returns the game as people would play it: standard options, and four seats if it can. */
  GameConfig plain(long seed) {
    return fixed.isPresent()
        ? fixed.get().withSeed(seed)
        : open(plainNames(), plainOptions(), seed);
  }

  List<String> plainNames() {
    if (fixed.isPresent()) {
      return Lists.transform(fixed.get().players(), Player::name);
    }
    try {
      Box box = Box.of(variants);
      return names(
          players.orElse(Math.max(box.leastSeats(), Math.min(box.mostSeats(), USUAL_SEATS))));
    } catch (RuntimeException reportedElsewhere) {
      return names(players.orElse(USUAL_SEATS));
    }
  }

  Options plainOptions() {
    return fixed.map(GameConfig::options).or(() -> options).orElse(Options.standard());
  }

  NamedBoard plainBoard() {
    return fixed.flatMap(GameConfig::namedBoard).orElse(boardFor(plainOptions()));
  }

  private static NamedBoard boardFor(Options chosen) {
    return chosen.setup() == Options.Setup.BEGINNER ? NamedBoard.BEGINNER : NamedBoard.VARIABLE;
  }

  /** Returns a configuration like a game's, with all that was left to the seed open again. */
  GameConfig reopen(GameState game) {
    return fixed.orElseGet(
        () -> open(Lists.transform(game.players(), Player::name), game.options(), 0));
  }

  private GameConfig open(List<String> names, Options chosen, long seed) {
    return builder(names, chosen, boardFor(chosen)).seed(seed).build();
  }

  private GameConfig.Builder builder(List<String> names, Options chosen, NamedBoard named) {
    GameConfig.Builder builder = GameConfig.builder().players(names).options(chosen).board(named);
    board.ifPresent(builder::board);
    variants.forEach(builder::addVariant);
    return builder;
  }

  /** Returns an equal configuration whose games share nothing that variants defined for others. */
  static GameConfig anew(GameConfig config) {
    return config.toBuilder().build();
  }

  /** Returns a game's configuration, in which a player may build everything without winning. */
  GameConfig withRoomForPoints(GameConfig config) {
    Options roomy = config.options().withVictoryPoints(MOST_VICTORY_POINTS);
    return fixed.isPresent() || options.isPresent()
        ? config
        : Violation.attempt(() -> config.toBuilder().options(roomy).build()).orElse(config);
  }

  /** Returns a seeded configuration with other variants in place of its own. */
  static GameConfig withVariants(GameConfig config, List<Variant> others) {
    GameConfig.Builder builder =
        GameConfig.builder()
            .players(Lists.transform(config.players(), Player::name))
            .options(config.options())
            .seed(config.seed().orElseThrow());
    config.namedBoard().ifPresent(builder::board);
    config.customBoard().ifPresent(builder::board);
    others.forEach(builder::addVariant);
    return builder.build();
  }

  static List<String> names(int seats) {
    return IntStream.range(0, seats)
        .mapToObj(seat -> seat < COLORS.size() ? COLORS.get(seat) : "player" + (seat + 1))
        .toList();
  }

  /** Returns a registry that knows the variants under check, and no others. */
  VariantRegistry registry() {
    return VariantRegistry.of(Lists.transform(variants, variant -> variant.settings().factory()));
  }

  /** Returns the variants in words. */
  String subject() {
    return variants.isEmpty()
        ? "the base game"
        : variants.stream().map(Variant::toString).collect(joining(" + "));
  }
}
