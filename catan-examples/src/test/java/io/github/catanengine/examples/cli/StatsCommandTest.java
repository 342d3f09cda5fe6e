package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsCommandTest {
  private static final String RECORD =
      """
      catan 1
      players red blue
      board beginner
      has red settlements c3.N
      turn red
      red roll -> 2 4
      """;

  @TempDir Path folder;

  @Test
  void printsOrDrawsTheStatistics() throws IOException {
    Path file = Files.writeString(folder.resolve("a.game"), RECORD);
    assertThat(CatanCall.of("stats", file).out()).contains("Dice: 1 roll", "b2 hills 6");
    assertThat(CatanCall.of("stats", file, "--as", "red").out()).contains("for red: 1 brick");
    Path svg = folder.resolve("a.svg");
    assertThat(CatanCall.of("stats", file, "--svg", svg)).isEqualTo(new CatanCall(0, "", ""));
    assertThat(Files.readString(svg)).contains("data-income=\"b2\"");
  }

  @Test
  void failsAsShowDoes() throws IOException {
    Path file = Files.writeString(folder.resolve("a.game"), RECORD + "red buy\n");
    assertThat(CatanCall.of("stats", file))
        .isEqualTo(CatanCall.of("show", file))
        .returns(1, CatanCall::status);
    assertThat(CatanCall.of("stats", file, "--line", 5).out()).contains("Dice: 0 rolls");
    CatanCall.of("stats", file, "--line", 5, "--svg", file).assertWrong("the record itself");
    CatanCall.of("stats", file, "--line", 5, "--as", "green").assertWrong("green");
  }
}
