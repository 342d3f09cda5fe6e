package io.github.catanengine.examples.cli;

import io.github.catanengine.Phrasebook;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Wording;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Prints what a translator needs: every key, with its arguments and its English. */
@Command(
    name = "phrasebook",
    description = "Print every event and refusal, as a properties file to translate.")
final class PhrasebookCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin VariantNames variants = new VariantNames();

  @Option(names = "--json", description = "Print JSON instead.")
  boolean json;

  @Override
  public Integer call() {
    Phrasebook phrasebook = Phrasebook.of(variants.registry());
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(GameJson.standard().write(phrasebook));
    } else {
      for (Wording wording : phrasebook.wordings()) {
        out.println("# " + wording.parameters());
        out.println(wording.key() + "=" + escape(wording.english()));
      }
    }
    for (String refusal : phrasebook.inProse()) {
      spec.commandLine()
          .getErr()
          .println(refusal + " refuses in prose, so it has no key to translate");
    }
    return 0;
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replaceFirst("^ ", "\\\\ ");
  }
}
