package io.github.catanengine.json;

import org.jspecify.annotations.Nullable;

/**
 * Thrown for JSON that cannot be read. The message is the {@link #path} and the {@link #reason}.
 */
public final class GameJsonException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String path;
  private final String reason;

  GameJsonException(String path, String reason, @Nullable Throwable cause) {
    super(path + ": " + reason, cause);
    this.path = path;
    this.reason = reason;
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
