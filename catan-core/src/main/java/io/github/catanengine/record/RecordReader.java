package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Replays records, testing their checks on the way. Immutable, and safe to share between threads.
 *
 * <p>Any input ends in a game or a {@link RecordException}, in time and memory that are linear in
 * its length. A record has at most 16 MiB, 10,000 characters a line, and 26 rows of 26 hexes.
 */
public final class RecordReader {
  private static final RecordReader STANDARD =
      new RecordReader(VariantRegistry::installed, OptionalLong.empty(), Integer.MAX_VALUE);

  private final Supplier<VariantRegistry> variants;
  private final OptionalLong seed;
  private final int lastLine;

  private RecordReader(Supplier<VariantRegistry> variants, OptionalLong seed, int lastLine) {
    this.variants = variants;
    this.seed = seed;
    this.lastLine = lastLine;
  }

  /**
   * Returns the reader of whole records that knows the {@linkplain VariantRegistry#installed()
   * installed} variants and supplies no seed.
   */
  public static RecordReader standard() {
    return STANDARD;
  }

  /** Returns this reader knowing these variants, and no others. */
  public RecordReader withVariants(VariantRegistry registry) {
    requireNonNull(registry);
    return new RecordReader(() -> registry, seed, lastLine);
  }

  /**
   * Returns this reader with a seed for records that have none. A record's own seed comes first.
   */
  public RecordReader withSeed(long fallback) {
    return new RecordReader(variants, OptionalLong.of(fallback), lastLine);
  }

  /**
   * Returns this reader stopping after a line, counted from 1. The header is always read whole, so
   * a line in it gives the game's start. A line past the end gives the whole game.
   *
   * @throws IllegalArgumentException if the line is less than 1
   */
  public RecordReader upToLine(int line) {
    checkArgument(line >= 1, "lines count from 1, not %s", line);
    return new RecordReader(variants, seed, line);
  }

  RecordReader withVariantsOnly() {
    return new RecordReader(variants, OptionalLong.empty(), Integer.MAX_VALUE);
  }

  /**
   * Replays a record.
   *
   * @throws RecordException at the first line that is wrong, or where a saved record is cut short
   */
  public History parse(String record) {
    Limits.checkSize(record);
    return replay(record);
  }

  /**
   * Replays the record in a file, which is UTF-8, or UTF-16 with a byte order mark.
   *
   * @throws RecordException at the first line that is wrong; it names the file
   * @throws IOException if the file cannot be read
   */
  public History load(Path file) throws IOException {
    return read(
        file, contents -> contents.whole() ? replay(contents.text()) : replayUpToCut(contents));
  }

  /**
   * Returns the configuration of a record or of a bare header, with the board and every variant's
   * settings spelled out. Neither a position nor the actions are read. Without a {@code players}
   * line it seats {@code player1} to {@code player4}, or the nearest number that the variants
   * allow.
   *
   * @throws RecordException at the first line of the header that is wrong
   */
  public GameConfig parseConfig(String record) {
    Limits.checkSize(record);
    return config(record);
  }

  /**
   * Returns the configuration in a file, as {@link #parseConfig} does.
   *
   * @throws RecordException at the first line of the header that is wrong; it names the file
   * @throws IOException if the file cannot be read
   */
  public GameConfig loadConfig(Path file) throws IOException {
    return read(file, contents -> config(contents.requireWhole()));
  }

  /**
   * Returns the text of a file or pipe, which is UTF-8, or UTF-16 with a byte order mark.
   *
   * @throws RecordException if it is no such text, or has more than 16 MiB; it names the file
   * @throws IOException if the file cannot be read
   */
  public static String text(Path file) throws IOException {
    return read(file, RecordFiles.Contents::requireWhole);
  }

  private static <T> T read(Path file, Function<RecordFiles.Contents, T> reader)
      throws IOException {
    try {
      return reader.apply(RecordFiles.read(file));
    } catch (RecordException e) {
      throw e.in(file.toString());
    }
  }

  /** Replays the whole lines of a file that ends inside a character. */
  private History replayUpToCut(RecordFiles.Contents contents) {
    int cutLine = Lines.lastNumber(contents.text());
    History soFar;
    try {
      soFar =
          new RecordReader(variants, seed, Math.min(lastLine, cutLine - 1)).replay(contents.text());
    } catch (RecordException e) {
      throw e.history().isPresent() ? e : contents.cut();
    }
    if (lastLine >= cutLine) {
      throw contents.cut().after(soFar);
    }
    return soFar;
  }

  private History replay(String record) {
    Lines lines = afterVersion(record);
    Extent extent = Extent.read(lines);
    try {
      GameState start = new Header(variants, seed).read(lines);
      return new Replay(start, extent).through(lines, lastLine);
    } catch (RecordException e) {
      throw UnknownWord.explain(e, variants);
    }
  }

  private GameConfig config(String record) {
    Lines lines = afterVersion(record);
    Extent.read(lines);
    try {
      return new Header(variants, seed).readConfig(lines);
    } catch (RecordException e) {
      throw UnknownWord.explain(e, variants);
    }
  }

  private static Lines afterVersion(String record) {
    Lines lines = new Lines(record);
    Header.readVersion(lines);
    lines.checkLengths();
    if (lines.copy().next() == null) {
      throw RecordException.at(
          1, "the record is cut short: it has no 'players' line, nor any other");
    }
    return lines;
  }
}
