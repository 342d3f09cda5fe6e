package io.github.catanengine.examples.cli;

import io.github.catanengine.record.RecordException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import org.jspecify.annotations.Nullable;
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
        err.println("Quote a variant together with its settings: --variant 'NAME KEY=VALUE'.");
      }
      err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return Catan.WRONG_CALL;
  }

  static int report(Exception thrown, PrintWriter err) {
    Exception e = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
    if (e instanceof RecordException) {
      err.println(withHint(e.getMessage()));
      return Catan.FAILED;
    } else if (e instanceof FileSystemException fault) {
      err.println("catan: " + fault.getFile() + ": " + reason(fault));
      return Catan.WRONG_CALL;
    } else if (e instanceof IOException || e instanceof IllegalArgumentException) {
      err.println("catan: " + withHint(e.getMessage()));
      return Catan.WRONG_CALL;
    }
    err.println(
        "catan: a fault in the program, or in a plugin, which check-variant can track down:");
    thrown.printStackTrace(err);
    return BUG;
  }

  /** Adds to a message of the library the option that would help. */
  static String withHint(@Nullable String message) {
    String text = String.valueOf(message);
    if (text.contains("unknown variant")) {
      return text + " (--plugin JAR adds others)";
    }
    return text.matches("the base game is for .* players, not [56]")
        ? text + " (see --variant five-six)"
        : text;
  }

  static int unfitPlugin(LinkageError e, PrintWriter err) {
    err.println("catan: a plugin lacks a class, or was built for another release: " + e);
    return Catan.WRONG_CALL;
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
