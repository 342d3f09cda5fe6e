package io.github.catanengine.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameConfig;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigReadingTest {
  private static final RecordReader READER = Workshop.reader();

  @Test
  void aRecordGivesItsGamesConfigurationWithoutBeingPlayed() {
    String header = "catan 1\nplayers a b\nseed 7\nvariant workshop\nrobber a1\n";

    assertThat(READER.parseConfig(header + "a end\n"))
        .isEqualTo(READER.parse(header).start().config());
  }

  @Test
  void aBareBoardNeedsNoPlayersAndMayHaveALake(@TempDir Path folder) throws IOException {
    String text =
        """
        catan 1
        row a1 forest 8, fields 4
        row b1 hills 5
        row b3 pasture 9
        row c2 desert, mountains 6
        """;
    Path file = Files.writeString(folder.resolve("a.game"), text, StandardCharsets.UTF_16);

    GameConfig config = READER.loadConfig(file);

    assertThat(config.players()).hasSize(4);
    assertThat(config.customBoard().map(Board::hexes).orElseThrow())
        .hasSize(6)
        .doesNotContain(Hex.parse("b2"));
    assertThat(RecordReader.text(file)).isEqualTo(text);
  }

  @Test
  void aMistypedLineDoesNotEndTheBoardQuietly() {
    assertThatThrownBy(() -> READER.parseConfig("catan 1\nrow a1 desert\nrwo b1 hills 5"))
        .hasMessageStartingWith("line 3: ")
        .hasMessageContaining("did you mean 'row'?");
  }
}
