package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import io.github.catanengine.bots.BotFactory;
import io.github.catanengine.bots.BotRegistry;
import io.github.catanengine.examples.bots.Bots;
import io.github.catanengine.examples.cookbook.Cookbook;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.function.Function;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --plugin} option, which every command mixes in. */
final class PluginOptions {
  @Option(
      names = "--plugin",
      paramLabel = "PATH",
      description =
          "Load the variants and bots in a jar or a folder of classes, whose code then runs with your"
              + " rights. Repeatable.")
  List<Path> paths = new ArrayList<>();

  private @Nullable VariantRegistry registry;
  private @Nullable Plugins plugins;

  /**
   * Returns the variants that come with the program, the cookbook's, and those of the plugins.
   *
   * @throws IllegalArgumentException if a plugin cannot be used
   */
  VariantRegistry registry() {
    if (registry == null) {
      registry =
          Cookbook.beside(
              paths.isEmpty()
                  ? VariantRegistry.installed()
                  : load("variants", VariantFactory.class, VariantRegistry::of));
    }
    return registry;
  }

  /**
   * Returns the bots that come with the program, and those of the plugins, which take the place of
   * their namesakes.
   *
   * @throws IllegalArgumentException if a plugin cannot be used
   */
  BotRegistry bots() {
    return paths.isEmpty()
        ? Bots.registry()
        : load("bots", BotFactory.class, Bots.registry()::withAll);
  }

  /** Returns a reader of records that knows those variants, and has the seed if one is given. */
  RecordReader reader(@Nullable Long seed) {
    RecordReader reader = RecordReader.standard().withVariants(registry());
    return seed == null ? reader : reader.withSeed(seed);
  }

  private <T, R> R load(String what, Class<T> service, Function<List<T>, R> register) {
    if (plugins == null) {
      plugins = new Plugins(paths.stream().distinct().map(PluginOptions::locate).toList());
    }
    String option =
        "--plugin " + paths.stream().distinct().map(Path::toString).collect(joining(", "));
    try {
      if (plugins.declare(VariantFactory.class) || plugins.declare(BotFactory.class)) {
        return register.apply(plugins.factories(service));
      }
    } catch (IOException
        | ReflectiveOperationException
        | ServiceConfigurationError
        | LinkageError
        | RuntimeException e) {
      throw new IllegalArgumentException(
          option + ": cannot load its " + what + ": " + describe(e), e);
    }
    throw new IllegalArgumentException(
        option
            + ": no variant is declared, and no bot; list its factory in "
            + Plugins.serviceFile(VariantFactory.class)
            + " or "
            + Plugins.serviceFile(BotFactory.class)
            + ", or provide it in module-info");
  }

  private static String describe(Throwable e) {
    return Stream.of(e.getMessage(), e.getCause() == null ? null : Throwables.getRootCause(e))
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .collect(joining(": "));
  }

  private static URL locate(Path plugin) {
    checkArgument(Files.exists(plugin), "--plugin %s: no such file or folder", plugin);
    try {
      if (!Files.isDirectory(plugin)) {
        // A class loader would pass over a broken jar in silence.
        new JarFile(plugin.toFile()).close();
      }
      return plugin.toUri().toURL();
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "--plugin " + plugin + ": not a readable jar (" + Failures.reason(e) + ")", e);
    }
  }
}
