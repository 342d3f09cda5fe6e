package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.bots.Expert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainExpertCommandTest {
  @TempDir Path folder = Path.of("");

  @Test
  void writesWeightsThatTheBotCanLoad() throws IOException {
    Path first = folder.resolve("first.txt");
    Path second = folder.resolve("second.txt");
    CatanCall call =
        CatanCall.of(
            "train-expert", first, "--games=6", "--mix", "--seed=1", "--option=victory-points=3");
    assertThat(call.out()).contains("after 6 games with seed 1");
    assertThat(
            CatanCall.of(
                    "train-expert",
                    second,
                    "--from",
                    first,
                    "--games=1",
                    "--seed=1",
                    "--option=victory-points=3")
                .status())
        .isZero();

    String weights = Files.readString(second);
    assertThat(weights).isNotEqualTo(Files.readString(first));
    assertThat(Expert.standard().withWeights(weights).weights()).isEqualTo(weights);
  }

  @Test
  void refusesAWrongCallBeforeItTrains() throws IOException {
    Path out = folder.resolve("out.txt");
    Path nonsense = Files.writeString(folder.resolve("nonsense.txt"), "nonsense");
    CatanCall.of("train-expert", out, "--games=0").assertWrong("--games is 1 or more");
    CatanCall.of("train-expert", folder).assertWrong("a folder, not a file");
    CatanCall.of("train-expert", out.resolve("deeper.txt")).assertWrong("no such folder");
    CatanCall.of("train-expert", out, "--from", nonsense).assertWrong("rows, not 1");
    assertThat(out).doesNotExist();
  }
}
