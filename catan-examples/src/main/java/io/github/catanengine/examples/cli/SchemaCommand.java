package io.github.catanengine.examples.cli;

import io.github.catanengine.json.GameJson;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints the JSON Schema. */
@Command(name = "schema", description = "Print the JSON Schema of the library's documents.")
final class SchemaCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin VariantNames variants = new VariantNames();

  @Override
  public Integer call() {
    GameJson.standard()
        .withVariants(variants.registry())
        .schema()
        .lines()
        .forEach(spec.commandLine().getOut()::println);
    return 0;
  }
}
