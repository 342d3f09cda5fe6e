package io.github.catanengine.record;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.Events;
import io.github.catanengine.History;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Outcome;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GameJournalTest {
  private static final History START =
      GameRecord.parse(
          "catan 1\nplayers red \u00e5sa\nboard beginner\nhas \u00e5sa cards 4 wool 4 ore\nturn red\n");
  private static final Events ROLL =
      START.state().apply(Roll.of(START.state().player("red")), Outcome.dice(3, 4));
  private static final Events DISCARD =
      ROLL.state()
          .apply(GameRecord.action(START.state().config(), "\u00e5sa discard 2 wool 2 ore"));

  private Path file;

  @BeforeEach
  void writeTwoSteps(@TempDir Path folder) throws IOException {
    file = folder.resolve("table.game");
    try (GameJournal journal = GameJournal.create(START, file)) {
      journal.append(ROLL);
      journal.append(DISCARD);
    }
  }

  @Test
  void itIsTheFirstRecordAndALineForEachStep() throws IOException {
    assertThat(GameRecord.line(ROLL)).isEqualTo("red roll -> 3 4");
    assertThat(Files.readString(file))
        .isEqualTo(
            GameRecord.write(START)
                + GameRecord.line(ROLL)
                + "\n"
                + GameRecord.line(DISCARD)
                + "\n");
    assertThat(GameRecord.load(file)).isEqualTo(START.then(ROLL).then(DISCARD));
  }

  @Test
  void aLineTornAtAnyByteIsLeftOutAndWrittenOver() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    int last = GameRecord.line(DISCARD).getBytes(UTF_8).length + 1;
    for (int lost = 1; lost <= last; lost++) {
      Files.write(file, Arrays.copyOf(whole, whole.length - lost));
      try (GameJournal journal = GameJournal.open(file)) {
        assertThat(journal.history()).isEqualTo(START.then(ROLL));
        assertThat(journal.tornLine().isPresent()).isEqualTo(lost < last);
        assertThat(file).hasSize(whole.length - lost);
        journal.append(DISCARD);
      }
      assertThat(file).hasBinaryContent(whole);
    }
  }

  @Test
  void aLastLineWithAHoleIsTornAndLeavesNoRest() throws IOException {
    Files.writeString(file, Files.readString(file).replace("discard", "\0".repeat(7)));
    Events shorter = ROLL.state().apply(Resign.of(START.state().player("red")));
    try (GameJournal journal = GameJournal.open(file)) {
      journal.append(shorter);
    }
    assertThat(GameRecord.load(file)).isEqualTo(START.then(ROLL).then(shorter));
  }

  @Test
  void aFaultBeforeTheLastLineIsAnErrorThatChangesNothing() throws IOException {
    String sound = Files.readString(file);
    String broken = sound.replace("red roll", "red rol");
    Files.writeString(file, broken);
    assertThatThrownBy(() -> GameJournal.open(file))
        .isInstanceOf(RecordException.class)
        .hasMessageContaining("table.game:");
    assertThat(Files.readString(file)).isEqualTo(broken);

    Files.writeString(file, sound, UTF_16);
    assertThatThrownBy(() -> GameJournal.open(file)).hasMessageContaining("UTF-8");
  }

  @Test
  void itTakesOnlyTheNextStepAndOneWriter() throws IOException {
    String before = Files.readString(file);
    try (GameJournal journal = GameJournal.open(file, RecordReader.standard().upToLine(1))) {
      assertThatThrownBy(() -> journal.append(ROLL)).hasMessageContaining("another state");
      assertThatThrownBy(() -> GameJournal.open(file)).hasMessageContaining("another journal");
      assertThatThrownBy(() -> GameJournal.create(START, file))
          .isInstanceOf(FileAlreadyExistsException.class);
    }
    assertThat(Files.readString(file)).isEqualTo(before);
  }

  @Test
  void aStepThatCannotBeWrittenIsNotInTheHistory() throws IOException {
    GameRecord.save(START.then(ROLL), file);
    GameJournal journal = GameJournal.open(file);
    journal.close();
    assertThatThrownBy(() -> journal.append(DISCARD)).isInstanceOf(IOException.class);
    assertThat(journal.history()).isEqualTo(START.then(ROLL));
  }

  @Test
  void wholeLinesWithOtherBreaksAreNotTakenForATornOne() throws IOException {
    String sound = Files.readString(file);
    for (String end : List.of("\r", "\u0085", "\u2028")) {
      for (String text :
          List.of(
              sound.replace("\n", end), GameRecord.write(START) + GameRecord.line(ROLL) + end)) {
        Files.writeString(file, text);
        assertThatThrownBy(() -> GameJournal.open(file)).hasMessageContaining("LF or CRLF");
      }
    }
    Files.writeString(file, sound.replace("\n", "\r\n"));
    try (GameJournal journal = GameJournal.open(file)) {
      assertThat(journal.history()).isEqualTo(START.then(ROLL).then(DISCARD));
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void noStepGoesToAFileThatWasSavedOverOrDeleted() throws IOException {
    GameRecord.save(START, file);
    try (GameJournal journal = GameJournal.open(file)) {
      GameRecord.save(START, file);
      assertThatThrownBy(() -> journal.append(ROLL)).hasMessageContaining("was replaced");
      Files.delete(file);
      assertThatThrownBy(() -> journal.append(ROLL)).isInstanceOf(NoSuchFileException.class);
      assertThat(journal.history()).isEqualTo(START);
    }
  }
}
