package io.github.catanengine.examples.docs;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.record.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The examples of the page about records. */
public final class SavingAndLoading {
  private SavingAndLoading() {}

  /** Runs them. */
  public static void main(String[] args) throws IOException {
    Path file = Files.createTempFile("catan", ".game");
    try {
      saveAndLoad(file);
      recover(file);
    } finally {
      Files.delete(file);
    }
  }

  private static void saveAndLoad(Path file) throws IOException {
    // snippet save-and-load
    GameConfig config = GameConfig.builder().players("red", "blue", "white").build();
    History game = History.of(GameState.start(config));
    game = game.apply(GameRecord.action(game.state().config(), "red roll"));

    GameRecord.save(game, file);
    System.out.println(GameRecord.load(file).equals(game)); // true
    // end snippet
  }

  private static void recover(Path file) throws IOException {
    Files.writeString(file, "catan 1\nplayers red blue\nred roll\nred roll\n");
    // snippet record-errors
    try {
      System.out.println(RecordReader.standard().withSeed(42).load(file).state());
    } catch (RecordException e) {
      System.out.println(e.getMessage()); // file:line: cause
      e.history().ifPresent(sound -> System.out.println("Up to there: " + sound.state()));
    }
    // end snippet
  }
}
