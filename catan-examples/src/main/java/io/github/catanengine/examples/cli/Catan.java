package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The {@code catan} command.
 *
 * <p>A subcommand prints through its {@code CommandLine}'s writers and returns its exit status. For
 * a user's mistake it throws IllegalArgumentException or IOException, and {@link Failures} prints
 * the message.
 */
@Command(
    name = "catan",
    description = "Replays, plays and checks games of Catan.",
    footer =
        "%nA fault in a variant ends any command with its name, a stack trace and the status 70, unless check-variant"
            + " reports it as a broken law. Output that cannot be written is an error, with the status 2.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      // One a line, in the order of the help.
      ReplayCommand.class,
      SimulateCommand.class,
      TrainExpertCommand.class,
      BotsCommand.class,
      VariantsCommand.class,
      SchemaCommand.class,
      PhrasebookCommand.class,
      CheckVariantCommand.class,
      ShowCommand.class,
      StatsCommand.class,
      PlayCommand.class,
    })
public final class Catan {
  /** The exit status when a record or a variant fails. */
  static final int FAILED = 1;

  /** The exit status of a wrong call. */
  static final int WRONG_CALL = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Catan() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    // What a plugin prints must not end up in a report that a script reads.
    System.setOut(System.err);
    System.exit(run(out, new PrintWriter(System.err, true, UTF_8), args));
  }

  /** Runs one command and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    return run(new CommandLine(new Catan()).addSubcommand(helpCommand()), out, err, args);
  }

  /** Runs any command with this program's ways of reading options and reporting failures. */
  static int run(CommandLine commands, PrintWriter out, PrintWriter err, String... args) {
    int status = execute(commands, out, err, args);
    if (out.checkError()) {
      err.println("catan: cannot write to standard output");
      status = Math.max(status, WRONG_CALL);
    }
    err.flush();
    return status;
  }

  /** Returns picocli's {@code help COMMAND}, without the option that it inherits here. */
  private static CommandLine helpCommand() {
    CommandLine help = new CommandLine(new HelpCommand());
    help.getCommandSpec().remove(help.getCommandSpec().findOption("--help"));
    help.getCommandSpec().usageMessage().header("Show the help of a command.");
    return help;
  }

  private static int execute(
      CommandLine commands, PrintWriter out, PrintWriter err, String... args) {
    try {
      commands
          .getCommandSpec()
          .version(
              "catan "
                  + Objects.requireNonNullElse(
                      Catan.class.getPackage().getImplementationVersion(), "(unpackaged)"));
      return commands
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setUsageHelpAutoWidth(true)
          .setParameterExceptionHandler((e, given) -> Failures.wrongCall(e))
          .setExecutionExceptionHandler((e, command, parsed) -> Failures.report(e, err))
          .execute(args);
    } catch (Error e) {
      return Failures.report(e, err);
    }
  }
}
