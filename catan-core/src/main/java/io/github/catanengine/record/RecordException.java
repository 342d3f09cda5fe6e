package io.github.catanengine.record;

import io.github.catanengine.History;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.internal.text.Choices;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Thrown for a record that cannot be read: it does not parse, is cut short or past a limit, has an
 * illegal action or has a check that is false. The message is {@code file:line: reason}, as far as
 * those are known.
 */
public final class RecordException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The line of a fault that lies in no one line. */
  static final int NO_LINE = 0;

  private final @Nullable String file;
  private final int line;
  private final String reason;
  private final transient @Nullable History history;

  private RecordException(
      @Nullable String file,
      int line,
      String reason,
      @Nullable History history,
      @Nullable Throwable cause) {
    super(Choices.visible(where(file, line) + reason), cause);
    this.file = file;
    this.line = line;
    this.reason = Choices.visible(reason);
    this.history = history;
  }

  private static String where(@Nullable String file, int line) {
    if (file == null) {
      return line == NO_LINE ? "" : "line " + line + ": ";
    }
    return line == NO_LINE ? file + ": " : file + ":" + line + ": ";
  }

  static RecordException at(int line, String reason) {
    return new RecordException(null, line, reason, null, null);
  }

  /** Blames a line for what was thrown while it was read, unless that names a line already. */
  static RecordException at(int line, RuntimeException thrown) {
    if (thrown instanceof RecordException placed) {
      return placed;
    }
    String message = thrown.getMessage();
    return new RecordException(
        null,
        line,
        thrown instanceof IllegalArgumentException && message != null
            ? message
            : "a rule or variant failed: " + thrown,
        null,
        thrown);
  }

  static RecordException refused(int line, String action, RefusedException refusal) {
    return new RecordException(
        null, line, "'" + action + "' is refused: " + refusal.refusal(), null, refusal);
  }

  RecordException in(String name) {
    return new RecordException(name, line, reason, history, getCause());
  }

  RecordException withHint(String hint) {
    return new RecordException(file, line, reason + "; " + hint, history, getCause());
  }

  RecordException after(History sound) {
    return new RecordException(file, line, reason, sound, getCause());
  }

  /** Returns the file's path as it was given, if the record came from a file. */
  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /** Returns the line at fault, counted from 1, unless the fault is the whole record's size. */
  public OptionalInt line() {
    return line == NO_LINE ? OptionalInt.empty() : OptionalInt.of(line);
  }

  /**
   * Returns the cause without file and line, and for a near miss what was probably meant. Its
   * wording may change between releases.
   */
  public String reason() {
    return reason;
  }

  /** Returns the rule that forbids the line's action or outcome, if that is the fault. */
  public Optional<Refusal> refusal() {
    return getCause() instanceof RefusedException refused
        ? Optional.of(refused.refusal())
        : Optional.empty();
  }

  /**
   * Returns the game up to the line before the fault, if the record was read past its header. It
   * does not survive serialization.
   */
  public Optional<History> history() {
    return Optional.ofNullable(history);
  }
}
