package io.github.catanengine.record;

import static io.github.catanengine.record.Samples.fault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.catanengine.History;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CutRecordsTest {
  private static final String START =
      """
      catan 1
      players rowan 李
      option steal=optional
      seed 1
      row a1 forest 8, desert, fields 4
      harbor a1.W any
      has 李 settlements a1.N
      has 李 cards 1 ore
      turn rowan
      """;
  private static final History GAME =
      GameRecord.parse(
          START
              + """
              rowan roll -> 1 1
              rowan end
              李 roll -> 1 2
              李 end
              rowan roll -> 3 4
              rowan robber a1 李 -> ore
              """);
  private static final String SAVED = GameRecord.write(GAME);

  @Test
  void commentsNoteTheExtent() {
    assertThat(SAVED)
        .startsWith("catan 1\n# saved with 6 actions, the last of 24 characters\nplayers ")
        .contains("turn rowan\n# end of the header\n\nrowan roll -> 1 1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void everyCutIsNamedWithTheGameSoFar(String lineEnd) {
    String saved = SAVED.replace("\n", lineEnd);
    int play = saved.indexOf("rowan roll");
    for (int end = "catan 1".length(); end < saved.strip().length(); end++) {
      String cut = saved.substring(0, end);
      RecordException fault = fault(cut);
      assertThat(fault.reason()).as(cut).contains("cut short");
      if (end > play + "row".length()) {
        int whole = cut.substring(play).split(lineEnd.substring(0, 1), -1).length - 1;
        assertThat(fault.history().orElseThrow().actions())
            .isEqualTo(GAME.actions().subList(0, whole));
      }
    }
  }

  @Test
  void aGameWithoutActionsCannotLoseHeaderLines() {
    History start = GameRecord.parse(START);
    String saved = GameRecord.write(start);

    assertThat(GameRecord.parse(saved.strip())).isEqualTo(start);
    for (int end = "catan 1".length(); end < saved.strip().length(); end++) {
      String cut = saved.substring(0, end);
      assertThat(fault(cut).reason()).contains("cut short");
      assertThatThrownBy(() -> RecordReader.standard().parseConfig(cut))
          .hasMessageContaining("cut short");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aCutInsideACharacterKeepsTheGameSoFar(Charset charset, @TempDir Path folder)
      throws IOException {
    String kept = "\uFEFF" + SAVED.substring(0, SAVED.indexOf("李 end") + 1);
    byte[] bytes = kept.getBytes(charset);
    Path file = Files.write(folder.resolve("a.game"), Arrays.copyOf(bytes, bytes.length - 1));

    RecordException fault =
        catchThrowableOfType(RecordException.class, () -> GameRecord.load(file));

    assertThat(fault)
        .hasMessageStartingWith(file + ":" + kept.lines().count())
        .hasMessageContaining("cut short");
    assertThat(fault.history().orElseThrow().actions()).isEqualTo(GAME.actions().subList(0, 3));
    assertThat(fault.history())
        .contains(RecordReader.standard().upToLine(fault.line().orElseThrow() - 1).load(file));
    assertThatThrownBy(() -> RecordReader.text(file)).hasMessageContaining("cut short");
  }

  @Test
  void theLinesBeforeACutCanBeAskedFor() {
    String cut = SAVED.substring(0, SAVED.indexOf("李 end"));
    int lines = (int) cut.lines().count();

    assertThat(RecordReader.standard().upToLine(lines).parse(cut).size()).isEqualTo(3);
    assertThatThrownBy(() -> RecordReader.standard().upToLine(lines + 1).parse(cut))
        .hasMessageContaining("it ends after 3 of its 6 actions");
  }

  @Test
  void aWholeRecordMayBeEdited() {
    assertThat(GameRecord.parse(SAVED.strip())).isEqualTo(GAME);
    assertThat(GameRecord.parse(SAVED.strip().replace("->", "→"))).isEqualTo(GAME);
    assertThat(GameRecord.parse(SAVED.replace(" -> ore", ""))).isEqualTo(GAME);
    assertThat(GameRecord.parse(SAVED.replace(Extent.END_OF_HEADER, ""))).isEqualTo(GAME);
    assertThat(GameRecord.parse(SAVED + "rowan end").size()).isEqualTo(7);
  }

  @Test
  void withoutTheCommentARecordMayEndAnywhere() {
    String cut = SAVED.substring(0, SAVED.indexOf("李 end")).replaceFirst("# saved.*", "");

    assertThat(GameRecord.parse(cut).size()).isEqualTo(3);
  }
}
