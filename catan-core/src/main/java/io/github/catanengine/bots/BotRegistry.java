package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.NameAndSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;

/** The bots that can be asked for by name. Immutable. */
public final class BotRegistry {
  private static final BotRegistry STANDARD =
      new BotRegistry(Map.of())
          .with(
              BotFactory.of(
                  "random",
                  "Picks each listed action with the same probability.",
                  settings -> Entrant.UNIFORM))
          .with(ExpertFactory.INSTANCE);

  private final ImmutableSortedMap<String, BotFactory> factories;

  private BotRegistry(Map<String, BotFactory> factories) {
    this.factories = ImmutableSortedMap.copyOf(factories);
  }

  /** Returns the library's own bots. */
  public static BotRegistry standard() {
    return STANDARD;
  }

  /**
   * Returns the library's bots, and those that {@link ServiceLoader} finds through the context
   * class loader.
   *
   * @throws IllegalArgumentException if one of those cannot be loaded, or two share a name
   */
  public static BotRegistry installed() {
    return installed(Thread.currentThread().getContextClassLoader());
  }

  /**
   * Returns the library's bots, and those that {@link ServiceLoader} finds through a class loader.
   *
   * @throws IllegalArgumentException if one of those cannot be loaded, or two share a name
   */
  public static BotRegistry installed(ClassLoader loader) {
    try {
      return STANDARD.withAll(ServiceLoader.load(BotFactory.class, loader));
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new IllegalArgumentException("an installed bot cannot be loaded: " + e.getMessage(), e);
    }
  }

  /** Returns this registry with one more factory, which replaces any of the same name. */
  public BotRegistry with(BotFactory factory) {
    Map<String, BotFactory> more = new TreeMap<>(factories);
    more.put(factory.name(), factory);
    return new BotRegistry(more);
  }

  /**
   * Returns this registry {@linkplain #with with} each of some factories.
   *
   * @throws IllegalArgumentException if two of those share a name
   */
  public BotRegistry withAll(Iterable<? extends BotFactory> more) {
    BotRegistry registry = this;
    Set<String> names = new HashSet<>();
    for (BotFactory factory : more) {
      checkArgument(names.add(factory.name()), "two bots are named %s", factory.name());
      registry = registry.with(factory);
    }
    return registry;
  }

  /** Returns the factories, by name. */
  public List<BotFactory> factories() {
    return factories.values().asList();
  }

  /**
   * Returns the factory of a name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  public BotFactory factory(String name) {
    return requireNonNull(factories.get(Choices.word("bot", name, factories.keySet())));
  }

  /**
   * Makes an entrant from {@code NAME KEY=VALUE...}, such as {@code mcts iterations=50}.
   *
   * @throws IllegalArgumentException for an unknown name, key or value, or a key that is given
   *     twice
   */
  public Entrant parse(String text) {
    NameAndSettings words = NameAndSettings.parse(text);
    return factory(words.name()).create(words.settings());
  }
}
