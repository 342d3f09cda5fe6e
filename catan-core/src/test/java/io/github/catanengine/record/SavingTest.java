package io.github.catanengine.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  private static final History GAME =
      GameRecord.parse(Samples.text("records/format-1/from-the-set-up.game"));

  @TempDir Path folder;

  @Test
  void replacesAFileAndLeavesNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("a.game"), "x".repeat(100_000));

    GameRecord.save(GAME, file);

    assertThat(GameRecord.load(file)).isEqualTo(GAME);
    assertThat(folder.toFile().list()).containsExactly("a.game");
  }

  @Test
  void aGameThatCannotBeWrittenLeavesTheFileAsItWas() throws IOException {
    Path file = Files.writeString(folder.resolve("a.game"), "old");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameRecord.save(History.of(GAME.state()), file));

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.game");
  }

  @Test
  void aFailedRenameLeavesNoDraft() {
    assertThatIOException()
        .isThrownBy(() -> GameRecord.save(GAME, folder.resolve("x".repeat(999))));

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void namesAPathThatCannotTakeARecord() {
    Path orphan = folder.resolve("missing").resolve("a.game");

    assertThatIOException()
        .isThrownBy(() -> GameRecord.save(GAME, orphan))
        .withMessage(orphan + ": its folder does not exist");
    assertThatIOException()
        .isThrownBy(() -> GameRecord.save(GAME, folder))
        .withMessage(folder + ": is not a regular file");
    assertThatIOException()
        .isThrownBy(() -> GameRecord.load(folder))
        .withMessage(folder + ": is a folder");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughALinkAndKeepsAFilePrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("a.game"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("latest.game"), file);

    GameRecord.save(GAME, link);

    assertThat(link).isSymbolicLink();
    assertThat(GameRecord.load(file)).isEqualTo(GAME);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }
}
