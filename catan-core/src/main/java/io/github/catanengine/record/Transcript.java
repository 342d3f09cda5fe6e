package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.spi.VariantRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a history, and reads back each part, so that no record is written that would not open. */
final class Transcript {
  private static final String CANNOT = "cannot write a record of this game: ";
  private static final int MOST_KNOWN = 8192;
  private static final int LONGEST_NOTE = 1000;

  private Transcript() {}

  static String of(History game, List<String> notes) {
    StringBuilder text = new StringBuilder(header(game.start()));
    text.append(Extent.END_OF_HEADER).append('\n');
    ActionLines spelling = new ActionLines(Internals.stateOf(game.start()).rules());
    List<Action> actions = game.actions();
    List<Optional<Outcome>> outcomes = game.outcomes();
    Map<Move, String> known = new HashMap<>();
    text.append(actions.isEmpty() ? "" : "\n");
    String last = "";
    for (int i = 0; i < actions.size() && text.length() <= Limits.BYTES; i++) {
      if (known.size() == MOST_KNOWN) {
        known.clear();
      }
      Move move = new Move(actions.get(i), outcomes.get(i));
      last = known.computeIfAbsent(move, key -> line(spelling, key));
      text.append(last).append('\n');
    }
    StringBuilder comments = new StringBuilder(Extent.of(actions.size(), last).comment());
    notes.forEach(note -> comments.append("\n# ").append(Choices.visible(note, LONGEST_NOTE)));
    text.insert(text.indexOf("\n") + 1, comments.append('\n'));
    try {
      Limits.checkSize(text);
    } catch (RecordException e) {
      throw new IllegalArgumentException(CANNOT + e.reason(), e);
    }
    return text.toString();
  }

  private static String header(GameState start) {
    checkArgument(
        start.version() == 0,
        "%sits history starts mid-game, after %s that it does not have. Keep one history from"
            + " the set-up or from a Position; a state that is reseeded or sampled on the way cannot"
            + " begin a record",
        CANNOT,
        Words.count(start.version(), "action"));
    String header = HeaderText.of(start);
    VariantRegistry own =
        VariantRegistry.of(
            Lists.transform(start.config().variants(), variant -> variant.settings().factory()));
    GameState read;
    try {
      read = RecordReader.standard().withVariants(own).parse(header).start();
    } catch (RecordException e) {
      throw new IllegalArgumentException(CANNOT + "its header would not load: " + e.reason(), e);
    }
    checkArgument(
        read.equals(start),
        "%sits history starts neither at the set-up nor at a state that a Position describes",
        CANNOT);
    return header;
  }

  static String line(ActionLines spelling, Events step) {
    return line(spelling, new Move(step.action(), step.outcome()));
  }

  private static String line(ActionLines spelling, Move move) {
    String text = spelling.write(move);
    String fault;
    try {
      Lines lines = new Lines(text);
      Line line = lines.next();
      if (line != null && spelling.read(line).equals(move) && lines.next() == null) {
        return text;
      }
      fault = "would read back as another action; check the codec and equals of its class";
    } catch (IllegalArgumentException e) {
      fault = "would not read back: " + RecordException.at(RecordException.NO_LINE, e).reason();
    }
    throw new IllegalArgumentException(CANNOT + Choices.quote(text) + " " + fault);
  }
}
