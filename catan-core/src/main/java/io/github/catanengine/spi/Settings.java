package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.catanengine.internal.text.Choices;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The chosen settings of one variant. Immutable, and equal by the variant's name and the values.
 */
public final class Settings {
  private final VariantFactory factory;
  private final Optional<?>[] values;

  Settings(VariantFactory factory) {
    this(factory, factory.settings().stream().map(Setting::standard).toArray(Optional<?>[]::new));
  }

  private Settings(VariantFactory factory, Optional<?>[] values) {
    this.factory = factory;
    this.values = values;
  }

  /** Returns the factory that declares these settings. */
  public VariantFactory factory() {
    return factory;
  }

  /**
   * Returns a setting's value.
   *
   * @throws IllegalStateException if it has no default and has not been chosen
   */
  public <T> T get(Setting<T> setting) {
    return find(setting)
        .orElseThrow(() -> new IllegalStateException(setting.key() + " has not been chosen"));
  }

  /** Returns a setting's value, unless it has no default and has not been chosen. */
  @SuppressWarnings("unchecked") // Only with(Setting<T>, T) and the default fill a slot.
  public <T> Optional<T> find(Setting<T> setting) {
    return (Optional<T>) values[indexOf(setting)];
  }

  /**
   * Returns these settings with one changed.
   *
   * @throws IllegalArgumentException if the value is not among the setting's
   */
  public <T> Settings with(Setting<T> setting, T value) {
    return withChecked(setting, setting.check(value));
  }

  Settings with(String key, String word) {
    List<String> keys = Lists.transform(factory.settings(), Setting::key);
    String known = Choices.word("setting of " + factory.name(), key, keys);
    Setting<?> setting = factory.settings().get(keys.indexOf(known));
    return withChecked(setting, setting.read(word));
  }

  private Settings withChecked(Setting<?> setting, Object value) {
    Optional<?>[] changed = values.clone();
    changed[indexOf(setting)] = Optional.of(value);
    return new Settings(factory, changed);
  }

  private int indexOf(Setting<?> setting) {
    int index = factory.settings().indexOf(setting);
    checkArgument(index >= 0, "%s does not declare %s", factory.name(), setting.key());
    return index;
  }

  /**
   * Returns each setting that has a value, in the words that {@link VariantFactory#create} takes,
   * but for one that is {@linkplain Setting#omittedAtDefault omitted at its default}.
   */
  public Map<String, String> toMap() {
    ImmutableMap.Builder<String, String> words = ImmutableMap.builder();
    for (Setting<?> setting : factory.settings()) {
      word(setting).ifPresent(word -> words.put(setting.key(), word));
    }
    return words.buildOrThrow();
  }

  private <T> Optional<String> word(Setting<T> setting) {
    return find(setting).filter(value -> !setting.goesWithoutSaying(value)).map(setting::write);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings that
        && factory.name().equals(that.factory.name())
        && toMap().equals(that.toMap());
  }

  @Override
  public int hashCode() {
    return Objects.hash(factory.name(), toMap());
  }

  @Override
  public String toString() {
    StringJoiner words = new StringJoiner(" ").add(factory.name());
    toMap().forEach((key, word) -> words.add(key + "=" + word));
    return words.toString();
  }
}
