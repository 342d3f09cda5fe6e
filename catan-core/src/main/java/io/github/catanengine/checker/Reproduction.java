package io.github.catanengine.checker;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Options;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes a finding as a record, and plays such a record again. */
final class Reproduction {
  private static final String BROKEN = "# broken law ";
  private static final String NEXT = "# next: ";
  private static final String PLAY_ON = "random play up to the step cap";
  private static final String ARROW = " -> ";
  private static final int LONGEST_COMMENT = 2000;

  private Reproduction() {}

  /** Shrinks a finding and writes it. What the record gives when replayed has the last word. */
  static Failure of(Plan plan, Finding finding) {
    if (finding.law() == Law.STEP_CAP) {
      String header = write(plan, finding.script());
      return failure(finding.violation(), header + NEXT + PLAY_ON + "\n");
    }
    Finding shortest = Shrinker.shrink(plan, finding);
    String record = write(plan, shortest.script());
    Failure failure = failure(shortest.violation(), record);
    Optional<Violation> again;
    try {
      again = replay(plan, failure.record());
    } catch (RecordException unreadable) {
      again = Optional.empty();
    }
    return again.isPresent()
        ? failure(again.get().law() == shortest.law() ? shortest.violation() : again.get(), record)
        : failure(
            shortest.violation(),
            record
                + "# A replay did not fail: the variant may keep something outside its state.\n");
  }

  /** Writes the game in which a thread hangs as it is, since playing it again would hang too. */
  static Failure of(Plan plan, Watchdog.Hang hang) {
    Supplier<String> record =
        () ->
            hang.script()
                .map(script -> write(plan, script))
                .orElseGet(() -> headerOf(plan.seating(), plan.seed()));
    return failure(hang.violation(), watched(plan, record, again -> ""));
  }

  private static <T> T watched(Plan plan, Supplier<T> work, Function<Watchdog.Hang, T> onHang) {
    Watchdog watchdog = new Watchdog(plan.patience());
    return watchdog.watch(() -> watchdog.attend(work), onHang);
  }

  private static Failure failure(Violation violation, String record) {
    String cause = String.valueOf(violation.getMessage()).replaceAll("\\s*\\R\\s*", " ");
    return new Failure(
        violation,
        record
            + BROKEN
            + violation.law()
            + ": "
            + Ascii.truncate(cause, LONGEST_COMMENT, "...")
            + "\n");
  }

  private static String write(Plan plan, Script script) {
    GameState start;
    try {
      start = script.start().get();
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      return headerOf(plan.seating(), script.seed());
    }
    StringBuilder text = new StringBuilder();
    if (Violation.in(() -> text.append(headerOf(start))).isPresent()) {
      text.append(headerOf(plan.seating(), script.seed()));
    }
    script.moves().forEach(move -> text.append(line(start, move)).append('\n'));
    script.next().ifPresent(move -> text.append(NEXT).append(line(start, move)).append('\n'));
    return text.toString();
  }

  private static String line(GameState game, Move move) {
    StringBuilder line = new StringBuilder();
    if (Violation.in(() -> line.append(GameRecord.line(game.config(), move.action())))
        .isPresent()) {
      line.append(game.describe(move.action()));
    }
    move.outcome().ifPresent(outcome -> line.append(ARROW).append(outcome));
    return line.toString();
  }

  /** Leaves out the writer's count of actions, since actions follow. */
  private static String headerOf(GameState start) {
    return GameRecord.write(History.of(start)).replaceFirst("# saved with .*\n", "");
  }

  /** Spells the configuration of a game that cannot even start. */
  private static String headerOf(Seating seating, long seed) {
    StringJoiner lines = new StringJoiner("\n", "", "\n").add("catan 1");
    lines.add("players " + String.join(" ", seating.plainNames()));
    Map<String, String> standard = Options.standard().toMap();
    seating
        .plainOptions()
        .toMap()
        .forEach(
            (key, value) -> {
              if (!value.equals(standard.get(key))) {
                lines.add("option " + key + "=" + value);
              }
            });
    seating.variants().forEach(variant -> lines.add("variant " + variant));
    return lines.add("seed " + seed).add("board " + Words.of(seating.plainBoard())).toString();
  }

  /** Returns the first law that a record breaks. */
  static Optional<Violation> replay(Plan plan, String record) {
    return says(record, Law.HOOKS_RETURN)
        ? watched(plan, () -> play(plan, record), hang -> Optional.of(hang.violation()))
        : play(plan, record);
  }

  private static Optional<Violation> play(Plan plan, String record) {
    RecordReader reader =
        RecordReader.standard().withVariants(originals(plan.seating())).withSeed(plan.seed());
    History game;
    try {
      game = reader.parse(record);
    } catch (RecordException e) {
      // Being unreadable is how a record shows these two faults.
      Law law =
          e.history().isEmpty() && says(record, Law.NO_EXCEPTION) ? Law.NO_EXCEPTION : Law.RECORDS;
      if (!says(record, law)) {
        throw e;
      }
      return Optional.of(new Violation(law, e));
    }
    Optional<String> next =
        record
            .lines()
            .filter(line -> line.startsWith(NEXT))
            .map(line -> line.substring(NEXT.length()).strip())
            .findFirst();
    Script script =
        new Script(
            game.start().config().seed().orElseThrow(),
            () -> reader.upToLine(1).parse(record).start(),
            game.steps().stream().map(step -> new Move(step.action(), step.outcome())).toList(),
            next.flatMap(line -> move(game.state(), line)));
    if (next.equals(Optional.of(PLAY_ON))) {
      Tally tally = Run.play(plan, script, Optional::empty);
      return tally.findings.values().stream()
          .findFirst()
          .or(() -> tally.capped)
          .map(Finding::violation);
    }
    return script
        .play(plan, law -> true, /* throughout= */ false)
        .or(() -> script.play(plan, law -> true, /* throughout= */ true))
        .map(Finding::violation);
  }

  private static boolean says(String record, Law law) {
    return record.contains(BROKEN + law + ":");
  }

  private static Optional<Move> move(GameState game, String line) {
    List<String> parts = Splitter.on(ARROW).splitToList(line);
    try {
      Action action = GameRecord.action(game.config(), parts.get(0));
      return Optional.of(
          new Move(action, parts.stream().skip(1).findFirst().map(Reproduction::outcome)));
    } catch (IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  private static Outcome outcome(String words) {
    String[] parts = words.split(" ", -1);
    return Character.isDigit(words.charAt(0))
        ? Outcome.dice(Arrays.stream(parts).mapToInt(Integer::parseInt).toArray())
        : Outcome.of(parts[0], Arrays.copyOfRange(parts, 1, parts.length));
  }

  /** Returns a registry that makes the very variants under check, as a factory may make others. */
  private static VariantRegistry originals(Seating seating) {
    return VariantRegistry.of(Lists.transform(seating.variants(), Original::new));
  }

  private static final class Original extends VariantFactory {
    Original(Variant variant) {
      super(
          variant.name(),
          variant.settings().factory().description(),
          settings ->
              settings.equals(variant.settings())
                  ? variant
                  : variant.settings().factory().create(settings.toMap()),
          variant.settings().factory().settings().toArray(Setting<?>[]::new));
    }
  }
}
