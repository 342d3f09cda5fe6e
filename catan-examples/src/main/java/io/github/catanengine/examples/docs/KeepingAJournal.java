package io.github.catanengine.examples.docs;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.record.GameJournal;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;

/** The code that the page on records quotes for journals. */
public final class KeepingAJournal {
  private KeepingAJournal() {}

  /** Takes one step in a new journal, and another as a restarted server would. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("catan");
    Path file = folder.resolve("table-1.game");
    History start = History.of(GameState.start(GameConfig.builder().players("ann", "bob").build()));
    step(start, file);
    step(start, file);
    System.out.println(GameRecord.load(file).actions());
    Files.delete(file);
    Files.delete(folder);
  }

  private static void step(History start, Path file) throws IOException {
    // snippet journal
    try (GameJournal journal =
        Files.exists(file) ? GameJournal.open(file) : GameJournal.create(start, file)) {
      GameState game = journal.history().state();
      Events events = game.apply(game.legalActions().get(0), new SecureRandom());
      journal.append(events); // on the disk: now tell the players
    }
    // end snippet
  }
}
