package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.internal.access.Internals;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Plays the actions of a record and tests its checks, line by line. */
final class Replay {
  private static final int MOST_KNOWN = 8192;

  private final ActionLines actions;
  private final Checks checks;
  private final Extent extent;
  private final boolean seeded;

  // Lines repeat. Knowing them spares the parsing, and lets the history share their actions.
  private final Map<String, Move> known = new HashMap<>();
  private History history;

  Replay(GameState start, Extent extent) {
    this.extent = extent;
    actions = new ActionLines(Internals.stateOf(start).rules());
    checks = new Checks(actions);
    seeded = start.config().seed().isPresent();
    history = History.of(start);
  }

  History through(Lines lines, int lastLine) {
    try {
      Line line = lines.next();
      for (; line != null && line.number() <= lastLine; line = lines.next()) {
        extent.checkWhole(line, history.size());
        play(line);
      }
      if (line == null && lines.endNumber() <= lastLine) {
        extent.checkEnd(lines.endNumber(), history.size());
      }
      return history;
    } catch (RecordException e) {
      throw e.after(history);
    }
  }

  private void play(Line line) {
    try {
      take(line);
    } catch (RuntimeException e) {
      throw RecordException.at(line.number(), e);
    }
  }

  private void take(Line line) {
    Move move = known.get(line.text());
    if (move == null) {
      if (line.skip("check")) {
        checks.test(line, history.state());
        return;
      } else if (!actions.words.players.has(line.peek())) {
        throw Header.stray(line, actions.words.players.words());
      }
      move = actions.read(line);
      if (known.size() == MOST_KNOWN) {
        known.clear();
      }
      known.put(line.text(), move);
    }
    try {
      history = apply(move.in(history.state()));
    } catch (RefusedException e) {
      throw RecordException.refused(line.number(), actions.write(move), e);
    }
  }

  private History apply(Move move) {
    Optional<Refusal> wrongRate = move.checkCounts(history.state());
    if (wrongRate.isPresent()) {
      throw new RefusedException(wrongRate.get());
    }
    if (move.outcome().isPresent()) {
      return history.apply(move.action(), move.outcome().get());
    }
    checkArgument(
        seeded || history.state().outcomes(move.action()).isEmpty(),
        "the outcome is missing, and there is no seed: write it after '->', or give a seed");
    return history.apply(move.action());
  }
}
