package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.spi.Setting;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Declares a bot's name and settings, and makes an {@link Entrant} from them.
 *
 * <p>To be found by {@link BotRegistry#installed}, a subclass is public, has a public constructor
 * without parameters, and is registered as a service.
 */
public class BotFactory {
  private final String name;
  private final String description;
  private final Function<BotSettings, Function<RandomGenerator, Bot>> maker;
  private final ImmutableList<Setting<?>> settings;

  /**
   * Declares a bot, as {@link #of} does.
   *
   * @throws IllegalArgumentException if the name is not one, or two settings share a key
   */
  protected BotFactory(
      String name,
      String description,
      Function<BotSettings, Function<RandomGenerator, Bot>> maker,
      Setting<?>... settings) {
    this.name = Words.checkName(name);
    this.description = requireNonNull(description);
    this.maker = requireNonNull(maker);
    this.settings = ImmutableList.copyOf(settings);
    checkArgument(
        this.settings.stream().map(Setting::key).distinct().count() == settings.length,
        "two settings of %s share a key",
        name);
  }

  /**
   * Declares a bot.
   *
   * @param name lower-case words joined by hyphens
   * @param description one sentence for people who choose among bots
   * @param maker as in {@code settings -> random -> new MyBot(random, settings.get(DEPTH))}. The
   *     outer function runs once for an entrant, so it is the place to load a model, and to throw
   *     IllegalArgumentException for settings that do not go together. The inner one is the
   *     {@linkplain Entrant#of entrant's maker}, and runs for each game.
   * @throws IllegalArgumentException if the name is not one, or two settings share a key
   */
  public static BotFactory of(
      String name,
      String description,
      Function<BotSettings, Function<RandomGenerator, Bot>> maker,
      Setting<?>... settings) {
    return new BotFactory(name, description, maker, settings);
  }

  /** Returns the bot's name. */
  public final String name() {
    return name;
  }

  /** Returns how the bot plays, in a sentence. */
  public final String description() {
    return description;
  }

  /** Returns the settings that the bot takes. */
  public final List<Setting<?>> settings() {
    return settings;
  }

  /** Makes an entrant with every setting at its default. */
  public final Entrant create() {
    return create(Map.of());
  }

  /**
   * Makes an entrant from settings in words. Those left out keep their default, and the others
   * become part of its name: {@code mcts iterations=50}.
   *
   * @throws IllegalArgumentException for an unknown key or value; the message lists the valid ones
   */
  public final Entrant create(Map<String, String> words) {
    try {
      BotSettings chosen = new BotSettings(name, settings, words);
      return Entrant.of(chosen.toString(), maker.apply(chosen));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("bot " + name + ": " + e.getMessage(), e);
    }
  }
}
