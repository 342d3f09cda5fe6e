package io.github.catanengine.examples.cli;

import io.github.catanengine.bots.BotFactory;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Lists the bots that can be named, each with its settings. */
@Command(name = "bots", description = "List the bots and their settings.")
final class BotsCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin PluginOptions plugins = new PluginOptions();

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    for (BotFactory bot : plugins.bots().factories()) {
      VariantsCommand.list(out, bot.name(), bot.description(), bot.settings());
    }
    out.println(
        "Seat them with --bots 'NAME KEY=VALUE...,NAME...', and a program with exec:COMMAND.");
    return 0;
  }
}
