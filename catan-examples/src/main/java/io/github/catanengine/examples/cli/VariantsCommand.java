package io.github.catanengine.examples.cli;

import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.VariantFactory;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Lists the variants that can be named, each with its settings. */
@Command(name = "variants", description = "List the variants and their settings.")
final class VariantsCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin PluginOptions plugins = new PluginOptions();

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    for (VariantFactory variant : plugins.registry().factories()) {
      list(out, variant.name(), variant.description(), variant.settings());
    }
    out.println("Use one with --variant 'NAME KEY=VALUE...', or in a record's variant line.");
    return 0;
  }

  /** Prints the entry of a variant, or of a bot. */
  static void list(PrintWriter out, String name, String description, List<Setting<?>> settings) {
    out.println(name);
    out.println("  " + description);
    for (Setting<?> setting : settings) {
      out.println(
          "  "
              + setting
              + setting.defaultValue().map(value -> " (default " + value + ")").orElse(""));
      out.println("      " + setting.description());
    }
    out.println();
  }
}
