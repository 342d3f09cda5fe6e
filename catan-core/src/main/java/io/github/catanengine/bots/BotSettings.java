package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.spi.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The chosen settings of one bot. Immutable. */
public final class BotSettings {
  private final String bot;
  private final List<Setting<?>> declared;
  private final Map<String, String> words = new TreeMap<>();

  BotSettings(String bot, List<Setting<?>> declared, Map<String, String> typed) {
    this.bot = bot;
    this.declared = declared;
    List<String> keys = Lists.transform(declared, Setting::key);
    typed.forEach((key, word) -> words.put(Choices.word("setting", key, keys), word));
    // A bad value is refused now, and not in the first game that reads it.
    declared.forEach(this::find);
  }

  /**
   * Returns a setting's value.
   *
   * @throws IllegalArgumentException if it has no default and has not been chosen
   */
  public <T> T get(Setting<T> setting) {
    return find(setting)
        .orElseThrow(() -> new IllegalArgumentException("the setting " + setting + " is needed"));
  }

  /** Returns a setting's value, unless it has no default and has not been chosen. */
  public <T> Optional<T> find(Setting<T> setting) {
    checkArgument(declared.contains(setting), "%s does not declare %s", bot, setting.key());
    return Optional.ofNullable(words.get(setting.key()))
        .or(setting::defaultValue)
        .map(setting::read);
  }

  /** Returns the bot's name and what was chosen, as {@link BotRegistry#parse} reads them. */
  @Override
  public String toString() {
    return words.entrySet().stream().map(word -> " " + word).collect(joining("", bot, ""));
  }
}
