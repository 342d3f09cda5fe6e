package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedMap;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.NameAndSettings;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The variants that a reader can make by name. Immutable. */
public final class VariantRegistry {
  private static final VariantRegistry EMPTY = new VariantRegistry(ImmutableSortedMap.of());

  private final ImmutableSortedMap<String, VariantFactory> factories;

  private VariantRegistry(ImmutableSortedMap<String, VariantFactory> factories) {
    this.factories = factories;
  }

  /** Returns a registry that knows no variant. */
  public static VariantRegistry empty() {
    return EMPTY;
  }

  /**
   * Returns the variants that {@link ServiceLoader} finds through the context class loader.
   *
   * @throws IllegalArgumentException if one of them cannot be loaded, or two share a name
   */
  public static VariantRegistry installed() {
    return installed(Thread.currentThread().getContextClassLoader());
  }

  /**
   * Returns the variants that {@link ServiceLoader} finds through a class loader.
   *
   * @throws IllegalArgumentException if one of them cannot be loaded, or two share a name
   */
  public static VariantRegistry installed(ClassLoader loader) {
    try {
      return of(ServiceLoader.load(VariantFactory.class, loader));
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new IllegalArgumentException(
          "an installed variant cannot be loaded: " + e.getMessage(), e);
    }
  }

  /**
   * Returns a registry of some factories.
   *
   * @throws IllegalArgumentException if two of them share a name, and neither {@linkplain
   *     VariantFactory#givesWayToNamesake gives way}
   */
  public static VariantRegistry of(Iterable<? extends VariantFactory> factories) {
    VariantRegistry registry = EMPTY;
    for (VariantFactory factory : factories) {
      VariantFactory namesake = registry.factories.get(factory.name());
      checkArgument(
          namesake == null || namesake.givesWayToNamesake() != factory.givesWayToNamesake(),
          "two variants are named %s",
          factory.name());
      registry =
          namesake == null || namesake.givesWayToNamesake() ? registry.with(factory) : registry;
    }
    return registry;
  }

  /** Returns this registry with one more factory, which replaces any of the same name. */
  public VariantRegistry with(VariantFactory factory) {
    Map<String, VariantFactory> more = new TreeMap<>(factories);
    more.put(factory.name(), factory);
    return new VariantRegistry(ImmutableSortedMap.copyOf(more));
  }

  /** Returns the factories, by name. */
  public List<VariantFactory> factories() {
    return factories.values().asList();
  }

  /**
   * Makes a variant from its name and settings, in any letter case.
   *
   * @throws IllegalArgumentException for an unknown name, key or value; the message lists the valid
   */
  public Variant create(String name, Map<String, String> settings) {
    VariantFactory factory = factories.get(Words.fold(name));
    if (factory == null) {
      throw ConfigException.unknownVariant(
          name, Choices.noneOf("variant", name, factories.keySet()));
    }
    return factory.create(settings);
  }

  /**
   * Makes a variant from its {@linkplain Variant#toString text}: {@code NAME KEY=VALUE...}.
   *
   * @throws IllegalArgumentException as {@link #create} does, or if a key is given twice
   */
  public Variant parse(String text) {
    NameAndSettings words = NameAndSettings.parse(text);
    return create(words.name(), words.settings());
  }
}
