package io.github.catanengine.bots;

/**
 * Thrown by a bot that cannot go on and knows why, such as one that speaks for another program. The
 * report then has the reason alone, and no stack trace.
 */
public final class ForfeitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes the exception.
   *
   * @param deed words to follow the bot's name, such as {@code exited with status 1}
   */
  public ForfeitException(String deed) {
    super(deed);
  }
}
