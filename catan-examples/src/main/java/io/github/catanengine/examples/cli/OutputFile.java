package io.github.catanengine.examples.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a command's result to a file, all of it or nothing. */
final class OutputFile {
  private OutputFile() {}

  /**
   * Replaces a file's text. A device or a pipe, which has nothing to lose, is written to directly.
   *
   * @throws IOException with a message that names the file
   */
  static void write(Path file, String text) throws IOException {
    try {
      if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), text);
      } else if (Files.exists(file, NOFOLLOW_LINKS)) {
        Files.writeString(file, text);
      } else {
        replace(file, text);
      }
    } catch (IOException e) {
      throw Failures.about(file, e);
    }
  }

  private static void replace(Path file, String text) throws IOException {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.createFile(draft);
      if (Files.exists(file)) {
        keepRights(file, draft);
      }
      Files.move(Files.writeString(draft, text), file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void keepRights(Path file, Path draft) throws IOException {
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    PosixFileAttributeView rights = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (rights != null) {
      rights.setPermissions(Files.getPosixFilePermissions(file));
    }
  }
}
