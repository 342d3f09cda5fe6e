package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Declares a variant's name and settings, and makes it from them.
 *
 * <p>To be found by {@link VariantRegistry#installed}, a subclass is public, has a public
 * constructor without parameters, and is registered as a service.
 */
public abstract class VariantFactory {
  private final String name;
  private final String description;
  private final Function<Settings, ? extends Variant> constructor;
  private final ImmutableList<Setting<?>> settings;

  /**
   * Declares a variant.
   *
   * @param name lower-case words joined by hyphens
   * @param description one sentence for people who choose among variants
   * @param constructor makes the variant; it throws IllegalArgumentException for settings that do
   *     not go together
   */
  protected VariantFactory(
      String name,
      String description,
      Function<Settings, ? extends Variant> constructor,
      Setting<?>... settings) {
    this(type -> name, description, constructor, settings);
  }

  /** Declares a variant whose name may depend on the factory's class. */
  VariantFactory(
      Function<Class<?>, String> naming,
      String description,
      Function<Settings, ? extends Variant> constructor,
      Setting<?>... settings) {
    this.name = Words.checkName(naming.apply(getClass()));
    this.description = requireNonNull(description);
    this.constructor = requireNonNull(constructor);
    this.settings = ImmutableList.copyOf(settings);
    checkArgument(
        this.settings.stream().map(Setting::key).distinct().count() == settings.length,
        "two settings of %s share a key",
        name);
  }

  /** Returns the variant's name. */
  public final String name() {
    return name;
  }

  /** Returns what the variant does, in a sentence. */
  public final String description() {
    return description;
  }

  /** Returns the settings that the variant takes. */
  public final List<Setting<?>> settings() {
    return settings;
  }

  /**
   * Returns whether an installed variant of the same name takes this one's place, rather than
   * conflict with it. A variant that is new in a release of a library says so, and then games saved
   * with a user's own of that name still open. The default is false.
   */
  protected boolean givesWayToNamesake() {
    return false;
  }

  /** Returns every setting at its default. */
  public final Settings defaults() {
    return new Settings(this);
  }

  /** Makes the variant with every setting at its default. */
  public final Variant create() {
    return create(Map.of());
  }

  /**
   * Makes the variant from settings in words, in any letter case. Those left out keep their
   * default.
   *
   * @throws ConfigException for an unknown key or value; the message lists the valid ones
   */
  public final Variant create(Map<String, String> words) {
    try {
      Settings chosen = defaults();
      for (Map.Entry<String, String> setting : words.entrySet()) {
        chosen = chosen.with(setting.getKey(), setting.getValue());
      }
      return constructor.apply(chosen);
    } catch (IllegalArgumentException e) {
      throw ConfigException.from(name, e);
    }
  }
}
