package io.github.catanengine.examples.cli;

import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The variants that a command is about: those named, or else all that can be. */
final class VariantNames {
  @Parameters(paramLabel = "VARIANT", description = "Cover only the base game and these variants.")
  List<String> names = new ArrayList<>();

  @Mixin PluginOptions plugins = new PluginOptions();

  VariantRegistry registry() {
    VariantRegistry all = plugins.registry();
    return names.isEmpty()
        ? all
        : VariantRegistry.of(
            names.stream()
                .map(name -> all.create(name, Map.of()).settings().factory())
                .distinct()
                .toList());
  }
}
