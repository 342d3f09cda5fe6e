package io.github.catanengine.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.primitives.Bytes;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.Events;
import io.github.catanengine.History;
import io.github.catanengine.internal.access.Internals;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/**
 * A record in a file that grows by a line for each step, so that a crash loses no step that was
 * appended. Not safe for use by several threads.
 *
 * <p>A step counts once its line break is written. A last line without one is torn: it is left out
 * of the game, and the next step is written over it.
 */
public final class GameJournal implements Closeable {
  private final Path path;
  private final FileChannel file;
  private final Optional<Object> fileKey;
  private final ActionLines spelling;
  private final Optional<String> tornLine;
  private History history;

  /** The bytes in whole lines. */
  private int length;

  private GameJournal(
      Path path, FileChannel file, History history, int length, Optional<String> tornLine)
      throws IOException {
    this.path = path;
    this.file = file;
    this.fileKey = fileKey(path);
    this.spelling = new ActionLines(Internals.stateOf(history.start()).rules());
    this.tornLine = tornLine;
    this.history = history;
    this.length = length;
  }

  /**
   * Begins a journal with a game so far.
   *
   * @throws IllegalArgumentException as {@link GameRecord#write} does
   * @throws IOException if the file exists or cannot be written
   */
  public static GameJournal create(History game, Path path) throws IOException {
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(path.toString());
    }
    GameRecord.save(game, path);
    return open(path, text -> game);
  }

  /** Goes on with a journal or a saved record, which {@link RecordReader#standard} reads. */
  public static GameJournal open(Path path) throws IOException {
    return open(path, RecordReader.standard());
  }

  /**
   * Goes on with a journal or a saved record. The file does not change until a step is appended.
   *
   * @param reader gives the variants. The whole file is read, and by its own seed alone
   * @throws RecordException if a whole line is wrong, or the file is not UTF-8 with LF or CRLF
   * @throws IOException if the file cannot be read and written, or another journal has it open
   */
  public static GameJournal open(Path path, RecordReader reader) throws IOException {
    return open(path, reader.withVariantsOnly()::parse);
  }

  private static GameJournal open(Path path, Function<String, History> replay) throws IOException {
    FileChannel file = FileChannel.open(path, READ, WRITE);
    GameJournal journal = null;
    try {
      lock(file, path);
      byte[] bytes = RecordFiles.bytes(Channels.newInputStream(file));
      if (RecordFiles.isUtf16(bytes)) {
        throw RecordException.at(1, "a journal is UTF-8 text: save the file as that");
      }
      int whole = wholeLines(bytes);
      String text = RecordFiles.decode(Arrays.copyOf(bytes, whole)).requireWhole();
      String torn = new String(bytes, whole, bytes.length - whole, UTF_8);
      if (torn.chars().anyMatch(letter -> letter != '\n' && Lines.isBreak((char) letter))) {
        throw RecordException.at(
            Lines.lastNumber(text),
            "a journal's lines end in LF or CRLF: save the file with those");
      }
      History game = replay.apply(text);
      journal =
          new GameJournal(path, file, game, whole, Optional.of(torn).filter(it -> !it.isEmpty()));
      return journal;
    } catch (RecordException e) {
      throw e.in(path.toString());
    } finally {
      if (journal == null) {
        file.close();
      }
    }
  }

  /** Locks a byte past any record, as some systems keep readers out of what is locked. */
  private static void lock(FileChannel file, Path path) throws IOException {
    FileLock lock;
    try {
      lock = file.tryLock(Limits.BYTES + 1L, 1, /* shared= */ false);
    } catch (OverlappingFileLockException inThisProgram) {
      lock = null;
    }
    if (lock == null) {
      throw new FileSystemException(path.toString(), null, "another journal has it open");
    }
  }

  private static Optional<Object> fileKey(Path path) throws IOException {
    return Optional.ofNullable(Files.readAttributes(path, BasicFileAttributes.class).fileKey());
  }

  /** After a loss of power, the last line may also have zeros for a part that was never stored. */
  private static int wholeLines(byte[] bytes) {
    int end = lineStart(bytes, bytes.length);
    int last = end == bytes.length && end > 0 ? lineStart(bytes, end - 1) : end;
    return Bytes.asList(bytes).subList(last, end).contains((byte) 0) ? last : end;
  }

  private static int lineStart(byte[] bytes, int before) {
    return Bytes.asList(bytes).subList(0, before).lastIndexOf((byte) '\n') + 1;
  }

  /** Returns the game with every step that the file holds. */
  public History history() {
    return history;
  }

  /** Returns the torn line that was left out when the file was opened, if there was one. */
  public Optional<String> tornLine() {
    return tornLine;
  }

  /**
   * Adds a step, and returns the history with it once it is on the disk. Tell the players after
   * that. If it throws, the step is not in the history, and may be tried again.
   *
   * @throws IllegalArgumentException if the step was taken from another state than the latest, or
   *     no record could hold it
   * @throws IOException if the file cannot be written, or its path no longer leads to it. An
   *     interrupt also closes the journal
   */
  @CanIgnoreReturnValue
  public History append(Events step) throws IOException {
    History longer = history.then(step);
    byte[] line = (Transcript.line(spelling, step) + "\n").getBytes(UTF_8);
    if (length + line.length > Limits.BYTES) {
      throw Limits.tooLarge();
    } else if (!fileKey(path).equals(fileKey)) {
      throw new FileSystemException(
          path.toString(), null, "was replaced while the journal had it open");
    }
    try {
      RecordFiles.write(file.truncate(length).position(length), line);
    } catch (IOException e) {
      if (file.isOpen()) {
        file.truncate(length); // The line may be whole, though not known to be on the disk.
      }
      throw e;
    }
    length += line.length;
    history = longer;
    return history;
  }

  /** Lets go of the file. Every step is on the disk already. */
  @Override
  public void close() throws IOException {
    file.close();
  }
}
