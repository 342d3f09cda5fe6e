package io.github.catanengine.json;

import com.google.common.base.Throwables;
import io.github.catanengine.internal.text.Choices;
import org.jspecify.annotations.Nullable;

/**
 * Thrown for JSON that cannot be read. The message is the {@link #path} and the {@link #reason}.
 * Both show invisible characters escaped, so they are safe in a log or a terminal.
 */
public final class GameJsonException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String path;
  private final String reason;

  GameJsonException(String path, String reason, @Nullable Throwable cause) {
    super(Choices.visible(path + ": " + reason), cause != null && isVisible(cause) ? cause : null);
    this.path = Choices.visible(path);
    this.reason = Choices.visible(reason);
  }

  /** A stack trace prints each cause, so one that repeats the text raw is not kept. */
  private static boolean isVisible(Throwable cause) {
    return Throwables.getCausalChain(cause).stream()
        .map(Throwable::toString)
        .allMatch(said -> Choices.visible(said).equals(said));
  }

  /** Returns where the fault is, such as {@code $.players[1].hand}; {@code $} is the whole text. */
  public String path() {
    return path;
  }

  /** Returns what is wrong, for people. It may quote the input, and its wording may change. */
  public String reason() {
    return reason;
  }
}
