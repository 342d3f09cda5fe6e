package io.github.catanengine.record;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Gets a record's text out of a file, and into one. */
final class RecordFiles {
  private RecordFiles() {}

  /**
   * The text in a file.
   *
   * @param whole false if the file ends inside a character, which the text then lacks
   */
  record Contents(String text, boolean whole) {
    String requireWhole() {
      if (!whole) {
        throw cut();
      }
      return text;
    }

    RecordException cut() {
      return RecordException.at(
          Lines.lastNumber(text), "the file is cut short inside a character, or is not UTF-8 text");
    }
  }

  static Contents read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder");
    } else if (Files.size(file) > Limits.BYTES) {
      throw Limits.tooLarge();
    }
    // A pipe has no size, and a file may grow.
    try (InputStream in = Files.newInputStream(file)) {
      return decode(bytes(in));
    }
  }

  static byte[] bytes(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(Limits.BYTES + 1);
    if (bytes.length > Limits.BYTES) {
      throw Limits.tooLarge();
    }
    return bytes;
  }

  static boolean isUtf16(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
    return mark == 0xFEFF || mark == 0xFFFE;
  }

  static Contents decode(byte[] bytes) {
    Charset charset = isUtf16(bytes) ? UTF_16 : UTF_8;
    ByteBuffer rest = ByteBuffer.wrap(bytes);
    CharBuffer text = CharBuffer.allocate(bytes.length);
    boolean sound = !charset.newDecoder().decode(rest, text, false).isError();
    String decoded = new String(text.array(), 0, text.position());
    if (!sound) {
      throw RecordException.at(
          Lines.lastNumber(decoded), "this is not " + charset + " text: save the file as UTF-8");
    }
    return new Contents(decoded, !rest.hasRemaining());
  }

  /** Writes a file beside the target, and renames it once all of it is on the disk. */
  static void replace(Path file, String text) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path folder = target.getParent();
    if (exists && !Files.isRegularFile(target)) {
      throw new FileSystemException(file.toString(), null, "is not a regular file");
    } else if (folder == null || !Files.isDirectory(folder)) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    } else if (!Files.isWritable(folder) || (exists && !Files.isWritable(target))) {
      throw new AccessDeniedException(file.toString());
    }
    Path draft = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel out =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (exists) {
          copyPermissions(target, draft);
        }
        write(out, text.getBytes(UTF_8));
      }
      Files.move(
          draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Returns once the bytes are on the disk. */
  static void write(FileChannel out, byte[] bytes) throws IOException {
    for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
      out.write(rest);
    }
    out.force(true);
  }

  /** A record holds secrets, so a file that was private stays so. */
  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null) {
      Files.setPosixFilePermissions(to, view.readAttributes().permissions());
    }
  }
}
