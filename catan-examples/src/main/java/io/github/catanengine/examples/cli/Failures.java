package io.github.catanengine.examples.cli;

import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.ConfigException.Subject;
import io.github.catanengine.spi.VariantFault;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into a message and an exit status. */
final class Failures {
  /** The exit status of a fault in the program or a plugin, the only kind with a stack trace. */
  private static final int BUG = 70;

  private Failures() {}

  static int wrongCall(ParameterException e) {
    CommandLine command = e.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("catan: " + e.getMessage());
    if (command.getParent() == null && !(e instanceof UnmatchedArgumentException)) {
      command.usage(err);
    } else {
      UnmatchedArgumentException.printSuggestions(e, err);
      if (e instanceof UnmatchedArgumentException stray
          && stray.getUnmatched().stream().anyMatch(word -> word.matches("[^-].*=.*"))) {
        err.println(
            "Quote a variant together with its settings: --variant 'NAME KEY=VALUE'. So too with --bots.");
      }
      err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return Catan.WRONG_CALL;
  }

  static int report(Throwable thrown, PrintWriter err) {
    Throwable e = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
    if (isVariantFault(thrown)) {
      return bug(thrown, err);
    } else if (e instanceof RecordException) {
      err.println(e.getMessage() + hint(e));
      return Catan.FAILED;
    } else if (e instanceof FileSystemException fault) {
      err.println("catan: " + fault.getFile() + ": " + reason(fault));
      return Catan.WRONG_CALL;
    } else if (e instanceof IOException || e instanceof IllegalArgumentException) {
      err.println("catan: " + e.getMessage() + hint(e));
      return Catan.WRONG_CALL;
    }
    return bug(thrown, err);
  }

  /** Returns whether a variant's code failed, whatever kind of exception came of it. */
  static boolean isVariantFault(Throwable thrown) {
    return VariantFault.in(thrown).isPresent();
  }

  static int bug(Throwable thrown, PrintWriter err) {
    String culprit =
        VariantFault.in(thrown)
            .map(fault -> "the variant " + fault.variant())
            .orElse("the program or a plugin");
    String advice =
        thrown instanceof NoClassDefFoundError || thrown instanceof IncompatibleClassChangeError
            ? "lacks a class or was built for another release"
            : "check-variant can track down";
    err.println("catan: a fault in " + culprit + ", which " + advice + ":");
    thrown.printStackTrace(err);
    return BUG;
  }

  /** Returns what would help with a fault in a configuration, to follow its message, or "". */
  static String hint(Throwable thrown) {
    for (ConfigException fault :
        Iterables.filter(Throwables.getCausalChain(thrown), ConfigException.class)) {
      int players = fault.players().orElse(0);
      if (fault.subject() == Subject.UNKNOWN_VARIANT) {
        return " (--plugin JAR adds others)";
      } else if ((players == 5 || players == 6) && fault.variants().isEmpty()) {
        return thrown instanceof RecordException
            ? " (see the variant five-six)"
            : " (see --variant five-six)";
      }
    }
    return "";
  }

  /** Returns the failure with the file's name, where it may have none or that of a draft. */
  static IOException about(Path file, IOException e) {
    return new IOException(file + ": " + reason(e), e);
  }

  /** Says what is wrong with a file, without naming it. */
  static String reason(IOException e) {
    if (e instanceof FileSystemException fault && fault.getReason() != null) {
      return fault.getReason();
    } else if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    } else if (e instanceof NotDirectoryException) {
      return "not a folder";
    }
    return String.valueOf(e.getMessage());
  }
}
