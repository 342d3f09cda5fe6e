package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ShowCommandTest {
  private static final String RECORD =
      """
      catan 1
      players red Zoë
      board beginner
      has red settlements c3.N
      has red cards 3 ore 2 grain 1 wool
      turn red rolled
      red city c3.N
      """;

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void save() throws IOException {
    file = Files.writeString(folder.resolve("a.game"), RECORD);
  }

  @Test
  void drawsTheEndOrAnEarlierLine() {
    assertThat(CatanCall.of("show", file).out()).contains("[R]").doesNotContain("red holds");
    assertThat(CatanCall.of("show", file, "--line", 6).out())
        .doesNotContain("[R]")
        .contains("1 point,");
    assertThat(CatanCall.of("show", file, "--as", "red").out()).contains("red holds: 1 wool");
  }

  @Test
  void writesSvgInUtf8() throws IOException {
    Path svg = folder.resolve("a.svg");
    assertThat(CatanCall.of("show", file, "--svg", svg)).isEqualTo(new CatanCall(0, "", ""));
    assertThat(Files.readString(svg)).startsWith("<svg ").contains("Zoë", "data-piece=\"city\"");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void replacingAPictureKeepsItsLinkAndItsRights() throws IOException {
    Path svg = Files.writeString(folder.resolve("a.svg"), "old");
    Files.setPosixFilePermissions(svg, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.svg"), svg);

    assertThat(CatanCall.of("show", file, "--svg", link).status()).isZero();

    assertThat(link).isSymbolicLink();
    assertThat(svg).content(UTF_8).startsWith("<svg ");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(svg)))
        .isEqualTo("rw-------");
  }

  @Test
  void aWrongRecordIsReportedAndCanBeShownUpToItsFault() throws IOException {
    Files.writeString(file, RECORD + "red buy\n");
    CatanCall call = CatanCall.of("show", file);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).startsWith(file + ":8: ");
    assertThat(CatanCall.of("show", file, "--line", 7).out()).contains("[R]");
  }

  @Test
  void wrongCallsAreExplained() {
    CatanCall.of("show", folder.resolve("none.game")).assertWrong("no such file");
    CatanCall.of("show", folder).assertWrong("a folder");
    CatanCall.of("show", file, "--line", 0).assertWrong("lines count from 1");
    CatanCall.of("show", file, "--as", "green").assertWrong("green");
    CatanCall.of("show", file, "--svg", folder.resolve("no/a.svg"))
        .assertWrong("a.svg: no such file");
    CatanCall.of("show", file, "--svg", file).assertWrong("the record itself");
    assertThat(file).content(UTF_8).isEqualTo(RECORD);
  }
}
