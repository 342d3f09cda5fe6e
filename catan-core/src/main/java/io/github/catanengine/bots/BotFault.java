package io.github.catanengine.bots;

import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import java.util.Optional;
import org.immutables.value.Value;

/** What a bot did wrong, as a {@link Referee} reports it. It may give away the bot's cards. */
@Value.Immutable
@ValueStyle
public abstract class BotFault {
  private static final int LONGEST_DEED = 500;

  BotFault() {}

  static BotFault create(
      String bot, Player player, int version, String deed, Optional<Throwable> cause) {
    return ImmutableBotFault.of(bot, player, version, Choices.visible(deed, LONGEST_DEED), cause);
  }

  /** Returns the name of the bot's entrant. */
  public abstract String bot();

  /** Returns whom it played. */
  public abstract Player player();

  /** Returns how many actions the game had had. */
  public abstract int version();

  /** Returns what it did, on one line: {@code took more than 2 s}. */
  public abstract String deed();

  /** Returns what its code threw, if that is the fault. */
  public abstract Optional<Throwable> cause();

  @Override
  public final String toString() {
    return Choices.visible(bot())
        + ", playing "
        + player()
        + " at step "
        + version()
        + ", "
        + deed();
  }
}
