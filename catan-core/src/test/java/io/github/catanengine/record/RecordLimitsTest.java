package io.github.catanengine.record;

import static io.github.catanengine.record.Samples.HEADER;
import static io.github.catanengine.record.Samples.fault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.History;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordLimitsTest {
  private static final int MOST = 16 << 20;

  @Test
  void aRecordHasSixteenMebibytesOfUtf8() {
    String full = HEADER + "#€🐑é\n" + "\n".repeat(MOST - HEADER.length() - 11);

    assertThat(GameRecord.parse(full).size()).isZero();
    assertThat(fault(full + "\n")).hasMessage("the record is past the limit of 16 MiB");
  }

  @Test
  void aLargeFileIsRefusedByItsSize(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("large.game");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(MOST + 1);
    }

    assertThatThrownBy(() -> GameRecord.load(file))
        .isInstanceOf(RecordException.class)
        .hasMessage(file + ": the record is past the limit of 16 MiB");
  }

  @Test
  void aLineHasTenThousandCharactersAndALongerOneIsFoundFirst() {
    String longest = "#" + "🐑".repeat(9_999);

    assertThat(GameRecord.parse(HEADER + longest).size()).isZero();
    assertThat(fault(HEADER + "blue end\n" + longest + "x"))
        .hasMessage("line 5: the line is past the limit of 10,000 characters");
  }

  @Test
  void aByteOrderMarkIsNoCharacterOfTheFirstLine() {
    String record = "#".repeat(10_000) + "\n" + Samples.HEADER;
    assertThat(GameRecord.parse("\uFEFF" + record)).isEqualTo(GameRecord.parse(record));
  }

  @Test
  void aLongWordIsQuotedShort() {
    String word = "x".repeat(9_000);
    for (String line : new String[] {"", "red ", "red road ", "red discard ", "option ", "seed "}) {
      assertThat(fault(HEADER + line + word).reason()).hasSizeLessThan(400);
    }
  }

  @Test
  void aBoardHasTwentySixRowsOfTwentySix() {
    StringBuilder record = new StringBuilder("catan 1\nplayers a b\nrobber z26\n");
    for (char row = 'a'; row <= 'z'; row++) {
      record.append(
          "row " + row + "1 " + String.join(",", Collections.nCopies(26, "ore 2")) + "\n");
    }

    History game = GameRecord.parse(record.toString());

    assertThat(game.state().board().hexes()).hasSize(676);
    assertThat(GameRecord.parse(GameRecord.write(game))).isEqualTo(game);
    assertThat(fault(record + "row c40 desert"))
        .hasMessage("line 30: the row is past the limit of 26 hexes");
    assertThat(fault(record + "row aa1 desert").reason()).contains("not a hex");
  }

  @Test
  void theWriterRefusesAGameThatIsTooLongToRead() {
    String name = "🐑".repeat(64);
    History game =
        GameRecord.parse(
            """
            catan 1
            players NAME b
            board beginner
            has NAME cards ore
            turn NAME rolled
            NAME offer ore for wool
            """
                .replace("NAME", name));
    while (game.size() < MOST / 256) {
      game = game.apply(game.lastStep().orElseThrow().action());
    }
    History tooLong = game;

    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameRecord.write(tooLong))
        .withMessageContaining("past the limit of 16 MiB");
  }
}
