package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
  private static final String HEADER = "catan 1\nplayers red blue\nboard beginner\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void findsEachRecordOnceAtAnyDepth() throws IOException {
    Path first = write("a.game", HEADER);
    write("deep/er/B.GAME", HEADER + "variant harbormaster");
    write("._a.game", "metadata");
    Path named = write("notes.txt", HEADER);
    write("other.txt", "no record");

    CatanCall call = CatanCall.of("replay", folder, first, named);

    assertThat(call.out().lines()).containsExactly("3 passed, 0 failed");
    assertThat(call.status()).isZero();
  }

  @Test
  void namesEachFailureAndGoesOn() throws IOException {
    Path check = write("a.game", HEADER + "check points red 1");
    Path empty = write("b.game", "");
    write("c.game", HEADER);

    CatanCall call = CatanCall.of("replay", folder);

    assertThat(call.out().lines())
        .containsExactly(
            check + ":4: check failed: red's score is 0, not 1",
            empty + ":1: the record is empty: it starts with 'catan 1'",
            "1 passed, 2 failed");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void suppliesASeed() throws IOException {
    Path record = write("a.game", HEADER + "red roll");

    assertThat(CatanCall.of("replay", record).out()).contains("the outcome is missing");
    assertThat(CatanCall.of("replay", "--seed", 1, record).status()).isZero();
  }

  @Test
  void aWrongCallOrNoRecordsExitsWithTwo() {
    CatanCall.of().assertWrong("replay");
    CatanCall.of("repaly").assertWrong("Did you mean");
    CatanCall.of("replay").assertWrong("PATH");
    CatanCall.of("replay", "--sed=1", folder).assertWrong("--seed");
    CatanCall.of("replay", "--seed=x", folder).assertWrong("'x'");
    CatanCall.of("replay", folder).assertWrong("no records");
    CatanCall.of("replay", folder.resolve("gone")).assertWrong("gone: no such file or folder");
  }

  @Test
  void helpIsNoError() {
    CatanCall call = CatanCall.of("replay", "--help");

    assertThat(call.out()).contains("--plugin", "Exit status");
    assertThat(call.status()).isZero();
  }
}
