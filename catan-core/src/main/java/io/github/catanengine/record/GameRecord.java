package io.github.catanengine.record;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.access.Internals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes and reads games as records. A game that is written at any step reads back as an equal
 * {@link History}, and goes on exactly as it would have.
 *
 * <p>A record holds every secret of its game, the seed included, so it belongs to the host until
 * the game is over. To read with other variants, a seed or only up to a line, use {@link
 * RecordReader}.
 */
public final class GameRecord {
  private GameRecord() {}

  /**
   * Returns the record of a game, with the board and every outcome spelled out. A comment notes the
   * number of actions, so that a copy that is cut short does not load. Equal histories give the
   * same text.
   *
   * @throws IllegalArgumentException if no record reads back as this game: the history starts
   *     neither at the set-up nor at a {@link io.github.catanengine.Position}, or the text would be
   *     past the format's limits
   */
  public static String write(History game) {
    return write(game, List.of());
  }

  /**
   * Returns that record with some notes, such as who played, as comments near its top. Each is kept
   * to one line of 1,000 characters. Readers pass over them.
   *
   * @throws IllegalArgumentException as {@link #write(History)} does
   */
  public static String write(History game, List<String> notes) {
    return Transcript.of(game, notes);
  }

  /**
   * Writes the record of a game to a file, in UTF-8. The file is replaced in one step, so after any
   * failure it is as it was.
   *
   * @throws IllegalArgumentException as {@link #write} does
   * @throws IOException if the file cannot be written, or its folder does not exist
   */
  public static void save(History game, Path file) throws IOException {
    save(game, List.of(), file);
  }

  /**
   * Saves a record with {@linkplain #write(History, List) notes}.
   *
   * @throws IllegalArgumentException as {@link #write(History)} does
   * @throws IOException as {@link #save(History, Path)} does
   */
  public static void save(History game, List<String> notes, Path file) throws IOException {
    RecordFiles.replace(file, write(game, notes));
  }

  /**
   * Replays a record, as {@link RecordReader#standard} does.
   *
   * @throws RecordException at the first line that is wrong
   */
  public static History parse(String record) {
    return RecordReader.standard().parse(record);
  }

  /**
   * Replays the record in a file, as {@link RecordReader#standard} does.
   *
   * @throws RecordException at the first line that is wrong
   * @throws IOException if the file cannot be read
   */
  public static History load(Path file) throws IOException {
    return RecordReader.standard().load(file);
  }

  /**
   * Returns an action as a record of this game spells it, without an outcome. It need not be legal.
   *
   * @throws IllegalArgumentException if the game has no such kind of action
   */
  public static String line(GameConfig game, Action action) {
    return new ActionLines(Internals.resolve(game)).write(action);
  }

  /**
   * Returns a step as a record spells it, outcome included, which can be a secret. The record of a
   * game so far, followed by the lines of its later steps, is a record of the whole game.
   *
   * @throws IllegalArgumentException if the line would not read back as that step
   */
  public static String line(Events step) {
    return Transcript.line(new ActionLines(Internals.stateOf(step.before()).rules()), step);
  }

  /**
   * Reads one action of a game, such as {@code red settle c3.N}, in any way that people type it. It
   * need not be legal. The line cannot have an outcome, so it may come from a player. Nor can a
   * bank trade have counts, since a configuration does not tell the rate.
   *
   * @throws RecordException if the text is anything else than one action
   */
  public static Action action(GameConfig game, String line) {
    ActionLines verbs = new ActionLines(Internals.resolve(game));
    try {
      Lines lines = new Lines(line);
      Line words = lines.next();
      if (words == null || lines.next() != null) {
        throw new IllegalArgumentException("write one action, such as 'red settle c3.N'");
      }
      Move move = verbs.read(words);
      if (move.outcome().isPresent()) {
        throw new IllegalArgumentException("leave out the outcome: only the host supplies those");
      } else if (move.counts().isPresent()) {
        throw new IllegalArgumentException(
            "write each resource without a count: a bank trade is at the best rate");
      }
      return move.action();
    } catch (RuntimeException e) {
      throw RecordException.at(RecordException.NO_LINE, e);
    }
  }
}
