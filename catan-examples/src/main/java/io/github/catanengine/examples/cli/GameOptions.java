package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameConfig;
import io.github.catanengine.model.Options;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.VariantRegistry;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which game is played, for the commands that start games. */
final class GameOptions {
  /** The players' names, by seat. */
  static final List<String> NAMES =
      List.of(
          "red", "blue", "white", "orange", "green", "brown", "purple", "yellow", "black", "pink",
          "teal", "grey", "lime", "navy", "maroon");

  private static final int USUAL_PLAYERS = 4;

  @Option(
      names = "--players",
      paramLabel = "N",
      description =
          "How many play. Default: as in the board's file, or 4, or the fewest that the variants allow.")
  @Nullable Integer players;

  @Option(
      names = "--option",
      paramLabel = "KEY=VALUE",
      description = "Set an option of the rules, such as victory-points=12. Repeatable.")
  List<String> options = new ArrayList<>();

  @Option(
      names = "--variant",
      paramLabel = "'NAME KEY=VALUE'",
      description = "Play with a variant and its settings. Repeatable.")
  List<String> variants = new ArrayList<>();

  @Option(
      names = "--board",
      paramLabel = "NAME|FILE",
      description =
          "The board: variable (the default), random, beginner, or that of a record or a bare"
              + " header, with its variants.")
  @Nullable String board;

  @Option(
      names = "--without",
      paramLabel = "NAME",
      description = "Leave out a variant of the board's file. Repeatable.")
  List<String> without = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the board and all chance. Default: a random one.")
  @Nullable Long seed;

  /** Returns the seed that was given, or else one that is picked once. */
  long seed() {
    if (seed == null) {
      seed = new SecureRandom().nextLong() >>> 1;
    }
    return seed;
  }

  /**
   * Returns the game that the options describe.
   *
   * @throws IllegalArgumentException if they are wrong or do not go together
   */
  GameConfig config(VariantRegistry registry) {
    BoardOption chosen = board(registry);
    GameConfig.Builder builder = builder(registry, chosen);
    if (players != null) {
      return seat(builder, players);
    }
    try {
      return seat(builder, chosen.file().map(file -> file.players().size()).orElse(USUAL_PLAYERS));
    } catch (IllegalArgumentException notForSoMany) {
      return seatFewest(builder, notForSoMany);
    }
  }

  /**
   * Returns that game for a number of players that the command has from elsewhere.
   *
   * @throws IllegalArgumentException also if {@code --players} gives another number
   */
  GameConfig config(VariantRegistry registry, int seats) {
    checkArgument(
        players == null || players == seats, "--players is %s, but %s are named", players, seats);
    return seat(builder(registry, board(registry)), seats);
  }

  private BoardOption board(VariantRegistry registry) {
    return board == null ? BoardOption.USUAL : BoardOption.of(board, registry, seed());
  }

  private GameConfig.Builder builder(VariantRegistry registry, BoardOption chosen) {
    GameConfig.Builder builder = GameConfig.builder().seed(seed());
    chosen.variants(registry, variants, without).forEach(builder::addVariant);
    chosen.layOut(builder);
    return builder.options(parse(options));
  }

  /** Returns the standard options with some set, each as {@code KEY=VALUE}. */
  static Options parse(List<String> options) {
    Options parsed = Options.standard();
    for (String option : options) {
      int equals = option.indexOf('=');
      checkArgument(equals > 0, "write an option as KEY=VALUE, not '%s'", option);
      parsed =
          parsed.with(option.substring(0, equals).strip(), option.substring(equals + 1).strip());
    }
    return parsed;
  }

  private static GameConfig seat(GameConfig.Builder builder, int seats) {
    checkArgument(
        seats >= 2 && seats <= NAMES.size(),
        "a game has 2 to %s players, not %s",
        NAMES.size(),
        seats);
    return builder.players(NAMES.subList(0, seats)).build();
  }

  /**
   * If no number of players will do, the fault is elsewhere: reports one that is not about seats.
   */
  private static GameConfig seatFewest(GameConfig.Builder builder, IllegalArgumentException usual) {
    IllegalArgumentException fault = usual;
    for (int seats = 2; seats <= NAMES.size() && !Failures.isVariantFault(fault); seats++) {
      try {
        return seat(builder, seats);
      } catch (IllegalArgumentException e) {
        fault = isAboutSeats(fault) && !isAboutSeats(e) ? e : fault;
      }
    }
    throw fault;
  }

  private static boolean isAboutSeats(IllegalArgumentException e) {
    return e instanceof ConfigException fault && fault.subject() == ConfigException.Subject.SEATS;
  }
}
