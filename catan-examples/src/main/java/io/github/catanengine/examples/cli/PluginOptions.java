package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Throwables;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --plugin} option, which every command mixes in. */
final class PluginOptions {
  private static final String SERVICE = "META-INF/services/" + VariantFactory.class.getName();

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description =
          "Load the variants in a jar, whose code then runs with your rights. Repeatable.")
  List<Path> jars = new ArrayList<>();

  private @Nullable VariantRegistry registry;

  /**
   * Returns the variants that come with the program, and those of the plugins.
   *
   * @throws IllegalArgumentException if a jar cannot be used
   */
  VariantRegistry registry() {
    if (registry == null) {
      registry = jars.isEmpty() ? VariantRegistry.installed() : load();
    }
    return registry;
  }

  /** Returns a reader of records that knows those variants, and has the seed if one is given. */
  RecordReader reader(@Nullable Long seed) {
    RecordReader reader = RecordReader.standard().withVariants(registry());
    return seed == null ? reader : reader.withSeed(seed);
  }

  /** All jars share one loader, so that a plugin can build on another or bring a library. */
  private VariantRegistry load() {
    Set<Path> files = new LinkedHashSet<>(jars);
    List<URL> urls = new ArrayList<>();
    boolean declared = false;
    for (Path jar : files) {
      checkArgument(Files.exists(jar), "--plugin %s: no such file", jar);
      checkArgument(!Files.isDirectory(jar), "--plugin %s: a folder, not a jar", jar);
      try (JarFile opened = new JarFile(jar.toFile())) {
        declared |= opened.getEntry(SERVICE) != null;
        urls.add(jar.toUri().toURL());
      } catch (IOException e) {
        throw new IllegalArgumentException(
            "--plugin " + jar + ": not a readable jar (" + Failures.reason(e) + ")", e);
      }
    }
    String option = "--plugin " + String.join(", ", files.stream().map(Path::toString).toList());
    checkArgument(declared, "%s: no variant is declared; list its factory in %s", option, SERVICE);
    try {
      return VariantRegistry.installed(
          new URLClassLoader(urls.toArray(new URL[0]), PluginOptions.class.getClassLoader()));
    } catch (ServiceConfigurationError | LinkageError | IllegalArgumentException e) {
      Throwable root = Throwables.getRootCause(e);
      throw new IllegalArgumentException(
          option
              + ": cannot load its variants: "
              + e.getMessage()
              + (e.getCause() == null ? "" : ": " + root),
          e);
    }
  }
}
