package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.access.Lazy;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Options;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines before the first action or check, and starts the game that they describe.
 *
 * <p>They come in any order, but the variants decide which terrains a row may name, and the board
 * where pieces may stand. So the text is read in passes, and no line is kept.
 */
final class Header {
  static final int VERSION = 1;

  private static final ImmutableSet<String> KEYWORDS =
      ImmutableSet.of(
          "catan", "players", "option", "variant", "seed", "board", "row", "harbor", "robber",
          "has", "holder", "turn");
  private static final ImmutableSet<String> SINGLE =
      ImmutableSet.of("players", "seed", "board", "robber", "turn");

  private final Supplier<VariantRegistry> registry;
  private final Map<String, Integer> firstLines = new HashMap<>();
  private final Blame blame = new Blame();
  private final List<String> players = new ArrayList<>();
  private final List<Variant> variants = new ArrayList<>();
  private final Map<String, Options> optionsSet = new HashMap<>();
  private Options options = Options.standard();
  private OptionalLong seed;
  private NamedBoard namedBoard = NamedBoard.VARIABLE;
  private Optional<Hex> robber = Optional.empty();

  /** The words that begin the variants' position lines, once the variants are known. */
  private @Nullable Set<String> statements;

  /**
   * Whether a fault would now lie in one line alone, and so not come from a line that is missing.
   */
  private boolean readingLines;

  Header(Supplier<VariantRegistry> registry, OptionalLong seed) {
    this.registry = Lazy.of(registry);
    this.seed = seed;
  }

  static void readVersion(Lines lines) {
    Line first = lines.next();
    if (first == null) {
      throw RecordException.at(1, "the record is empty: it starts with 'catan 1'");
    }
    first.read(
        line -> {
          String word = line.peek();
          checkArgument(
              line.skip("catan"), "a record starts with 'catan 1', not %s", Choices.quote(word));
          String version = line.peek();
          checkArgument(
              !version.matches("[1-9][0-9]*(\\.[0-9]+)?") || version.matches("1(\\.0+)?"),
              "this record is in version %s of the format, and this library reads only version %s:"
                  + " use a newer release",
              version.length() < 10 ? version : Choices.quote(version),
              VERSION);
          line.expect(Integer.toString(VERSION));
        });
  }

  /** Returns whether a line is of a kind that belongs in the header. */
  static boolean includes(Line line) {
    return KEYWORDS.contains(line.peek());
  }

  /** Says what is wrong with a line, after the header, that is neither an action nor a check. */
  static RecordException stray(Line line, List<String> players) {
    String word = line.peek();
    String reason;
    if (KEYWORDS.contains(word)) {
      reason = "'" + word + "' belongs in the header, before the first action or check";
    } else if (Reserved.VERBS.contains(word)) {
      reason = "an action starts with the player's name, not with '" + word + "'";
    } else {
      boolean acts = Reserved.VERBS.contains(line.peek(1));
      List<String> near = new ArrayList<>(players);
      if (!acts) {
        near.add("check");
        near.addAll(KEYWORDS);
      }
      String typed = word.matches(",|=|->") ? word : line.word("a statement");
      reason =
          Choices.unknown(acts ? "player" : "player or statement", typed, near)
              + (players.isEmpty() ? "" : "; the players are " + Words.list(players));
    }
    return RecordException.at(line.number(), reason);
  }

  /** Reads from after the version, and leaves the cursor before the first action or check. */
  GameState read(Lines lines) {
    return read(lines, this::start);
  }

  private <T> T read(Lines lines, Function<Lines, T> meaning) {
    Lines header = lines.copy();
    pass(header, KEYWORDS, this::statement);
    try {
      T result = meaning.apply(header);
      lines.moveTo(end(header));
      return result;
    } catch (RecordException e) {
      throw readingLines ? e : endedEarly(end(header)).orElse(e);
    }
  }

  /** Returns a cursor before the first line that is not the header's, as far as that is known. */
  private Lines end(Lines header) {
    Lines cursor = header.copy();
    Lines end = header.copy();
    for (Line line = cursor.next(); line != null && mayInclude(line); line = cursor.next()) {
      end.moveTo(cursor);
    }
    return end;
  }

  private boolean mayInclude(Line line) {
    if (includes(line) || statements != null) {
      return includes(line) || requireNonNull(statements).contains(line.peek());
    }
    return !variants.isEmpty()
        && !isPlay(line)
        && Choices.nearMiss(line.peek(), KEYWORDS).isEmpty();
  }

  /** Reads as {@link #read} does, but leaves out any position, and needs no players. */
  GameConfig readConfig(Lines lines) {
    GameConfig config = read(lines, this::configure);
    Line next = lines.next();
    if (next != null && !beginsPlay(next)) {
      throw stray(next, players);
    }
    return Internals.resolved(config);
  }

  /** Reads the header's lines of some kinds. Any line that it passes may be a variant's. */
  private void pass(Lines header, Set<String> kinds, Consumer<Line> statement) {
    Lines cursor = header.copy();
    for (Line line = cursor.next(); line != null; line = cursor.next()) {
      if (kinds.contains(line.peek())) {
        line.read(statement);
      } else if (!includes(line) && isPlay(line)) {
        break;
      }
    }
  }

  private void readEach(Lines header, Set<String> kinds, Consumer<Line> statement) {
    readingLines = true;
    pass(header, kinds, statement);
    readingLines = false;
  }

  /** A mistyped or misplaced line ends the header early, which explains whatever it then lacks. */
  private Optional<RecordException> endedEarly(Lines rest) {
    Line line = rest.next();
    if (line != null && !beginsPlay(line)) {
      return Optional.of(stray(line, players));
    }
    while (line != null && !includes(line)) {
      line = rest.next();
    }
    return Optional.ofNullable(line).map(late -> stray(late, players));
  }

  /** Only the first word can tell, as a variant's line may go on with a card named like a verb. */
  private boolean isPlay(Line line) {
    return line.peek().equals("check")
        || players.stream().map(Words::fold).anyMatch(line.peek()::equals);
  }

  /** Returns whether the line after the header is play, if only by an unknown player. */
  private boolean beginsPlay(Line line) {
    return isPlay(line) || Reserved.VERBS.contains(line.peek(1));
  }

  private void statement(Line line) {
    String keyword = line.choice("statement", KEYWORDS);
    Integer earlier = firstLines.putIfAbsent(keyword, line.number());
    checkArgument(
        earlier == null || !SINGLE.contains(keyword),
        "there is already a '%s' line, on line %s",
        keyword,
        earlier);
    switch (keyword) {
      case "catan" ->
          throw new IllegalArgumentException("a file holds one record, with one 'catan'");
      case "players" -> players(line);
      case "option" -> options(line);
      case "variant" -> variant(line);
      case "seed" -> seed = OptionalLong.of(line.whole("a seed", Long.MIN_VALUE, Long.MAX_VALUE));
      case "board" ->
          namedBoard = Choices.constant("board", line.word("a board's name"), NamedBoard.class);
      case "robber" ->
          robber =
              line.skip(Vocabulary.NONE) ? Optional.empty() : Optional.of(Vocabulary.hex(line));
      default -> line.skipRest();
    }
  }

  private void players(Line line) {
    do {
      players.add(line.word("a player's name, without # , = >"));
    } while (line.hasNext());
    Reserved.checkPlayers(players, Set.of(), ConfigException::playerName);
    blame.note(new Blame.Players(), line.number());
  }

  private void options(Line line) {
    do {
      String key = line.word("an option, as KEY=VALUE,");
      String value = value(line);
      Options alone = Options.standard().with(key, value);
      Options earlier = optionsSet.put(Words.fold(key), alone);
      checkArgument(earlier == null || earlier.equals(alone), "%s is set to two values", key);
      options = options.with(key, value);
      blame.note(new Blame.OptionKey(Words.fold(key)), line.number());
    } while (line.hasNext());
  }

  private static String value(Line line) {
    line.expect("=");
    StringJoiner items = new StringJoiner(",");
    do {
      items.add(line.word("a value"));
    } while (!line.peek(2).equals("=") && line.skip(","));
    return items.toString();
  }

  private void variant(Line line) {
    String name = line.word("a variant's name");
    Map<String, String> settings = new LinkedHashMap<>();
    while (line.hasNext()) {
      String key = Words.fold(line.word("a setting, as KEY=VALUE,"));
      checkArgument(settings.put(key, value(line)) == null, "%s is set twice", Choices.quote(key));
    }
    Variant variant = registry.get().create(name, settings);
    variants.add(variant);
    Box.inOrder(variants);
    blame.note(new Blame.VariantName(variant.name()), line.number());
  }

  private boolean has(String keyword) {
    return firstLines.containsKey(keyword);
  }

  /** Returns the first line of the first of some kinds that the header has. */
  private int lineOf(String... keywords) {
    for (String keyword : keywords) {
      Integer line = firstLines.get(keyword);
      if (line != null) {
        return line;
      }
    }
    return 1;
  }

  private void require(boolean met, String keyword, String reason) {
    if (!met) {
      throw RecordException.at(lineOf(keyword), reason);
    }
  }

  /** Takes a step whose failure is the fault of the first line of a kind. */
  private void attempt(String keyword, Runnable step) {
    try {
      step.run();
    } catch (RuntimeException e) {
      throw RecordException.at(lineOf(keyword), e);
    }
  }

  private GameState start(Lines header) {
    require(has("players"), "catan", "the header has no 'players' line");
    for (String keyword : List.of("has", "holder")) {
      require(has("turn") || !has(keyword), keyword, "a position needs a 'turn' line");
    }
    GameConfig config = configure(header);
    Set<String> lines = new HashSet<>(requireNonNull(statements));
    if (!has("turn")) {
      readEach(header, lines, line -> checkArgument(false, "a position needs a 'turn' line"));
      return blame.attempt(lineOf("row", "board", "players"), () -> GameState.start(config));
    }
    PositionLines position = new PositionLines(config);
    Collections.addAll(lines, "has", "holder", "turn");
    readEach(header, lines, position::read);
    return position.build(lineOf("turn"));
  }

  /** Returns four players, or the nearest number that the variants seat. */
  static List<String> standIns(Box box) {
    int seats = Math.max(box.leastSeats(), Math.min(4, box.mostSeats()));
    return IntStream.rangeClosed(1, seats).mapToObj(seat -> "player" + seat).toList();
  }

  private GameConfig configure(Lines header) {
    require(!has("board") || !has("row"), "board", "name a board or spell out its rows, not both");
    require(has("row") || !has("harbor"), "harbor", "a harbor needs a board spelled out in rows");
    Box box = blame.attempt(lineOf("variant"), () -> Box.of(variants));
    List<String> seated = has("players") ? players : standIns(box);
    attempt("players", () -> box.checkSeats(seated.size()));
    GameConfig.Builder config =
        GameConfig.builder().players(seated).options(options).board(namedBoard).withoutSeed();
    if (has("players")) {
      DisplayNames.read(header, players, config);
    }
    seed.ifPresent(config::seed);
    variants.forEach(config::addVariant);
    if (has("row")) {
      BoardLines board = new BoardLines(box);
      readEach(header, Set.of("row"), board::row);
      pass(header, Set.of("harbor"), board::harbor);
      if (has("robber")) {
        attempt("robber", () -> board.robber(robber));
      }
      attempt("row", () -> config.board(board.build()));
    } else {
      require(
          seed.isPresent() || box.hasMap() || namedBoard == NamedBoard.BEGINNER,
          has("board") ? "board" : "players",
          "the board is left to the seed, and there is none: give a seed, or spell out the rows");
    }
    GameConfig built = blame.attempt(lineOf("variant", "board", "players"), config::build);
    Ruleset rules = Internals.resolve(built);
    statements = Set.copyOf(VariantLines.words(rules, /* held= */ false));
    if (!has("robber") || has("row")) {
      return built;
    }
    GameConfig.Builder dealt = Internals.resolved(built).toBuilder();
    attempt("robber", () -> dealt.board(Box.placeRobber(rules.board.toBuilder(), robber).build()));
    return blame.attempt(lineOf("robber"), dealt::build);
  }
}
