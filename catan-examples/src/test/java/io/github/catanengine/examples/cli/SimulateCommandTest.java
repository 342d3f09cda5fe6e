package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.catanengine.GameState;
import io.github.catanengine.bots.Results;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private record Printed(int status, String out, String err) {}

  private static Printed simulate(String words, String... more) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] args =
        Stream.concat(Stream.of(("simulate " + words).split(" ")), Stream.of(more))
            .toArray(String[]::new);
    int status = Catan.run(new PrintWriter(out), new PrintWriter(err), args);
    return new Printed(status, out.toString(), err.toString());
  }

  private static JsonNode json(String words, String... more) throws IOException {
    Printed printed = simulate("--json --seed 5 " + words, more);
    assertThat(printed.err()).isEmpty();
    assertThat(printed.status()).isZero();
    return MAPPER.readTree(printed.out());
  }

  private static Results results(String words, String... more) throws IOException {
    return Results.fromMap(
        MAPPER.convertValue(
            json(words, more).get("counts"), new TypeReference<Map<String, Long>>() {}));
  }

  @Test
  void reportsWinsLengthsAndSpeed() {
    Printed printed = simulate("--games 4 --seed 5 --bots greedy,random,random");
    assertThat(printed.status()).isZero();
    assertThat(printed.out())
        .contains("4 games with seed 5, 0 unfinished", "Wins by seat", "turns", "games a second")
        .containsPattern("greedy +4 +100.0% +51.0% to 100.0%")
        .doesNotContain("orange");
  }

  @Test
  void threadsAndRangesMakeNoDifference() throws IOException {
    assertThat(results("--games 20 --threads 1"))
        .isEqualTo(results("--games 20 --threads 3"))
        .isEqualTo(results("--games 8").plus(results("--games 12 --first-game 8")));
  }

  @Test
  void savesTheGamesThatItCounts(@TempDir Path temporary) throws IOException {
    Path folder = temporary.resolve("new/games");
    String words = "--games 2 --variant five-six --variant soccer-field --option victory-points=5";
    Results results = results(words, "--save", folder.toString());
    assertThat(results).isEqualTo(results(words));
    GameState one = GameRecord.load(folder.resolve("game-000000.game")).state();
    GameState other = GameRecord.load(folder.resolve("game-000001.game")).state();
    assertThat(results.steps().value()).isEqualTo((one.version() + other.version()) / 2.0);
    assertThat(one.players()).hasSize(5);
    assertThat(one.options().victoryPoints()).isEqualTo(5);

    Printed blocked = simulate("--save", Files.createFile(temporary.resolve("file")).toString());
    assertThat(blocked.status()).isEqualTo(2);
    assertThat(blocked.err()).contains("in the way");
  }

  @Test
  void aSharedWinCountsForEachWinner() throws IOException {
    Results results = results("--games 9 --variant teams --option victory-points=4");
    assertThat(results.unfinished()).isZero();
    assertThat(results.winsOfSeat(0)).isEqualTo(results.winsOfSeat(2));
    assertThat(results.winsOfEntrant(1)).isEqualTo(results.winsOfEntrant(3));
    assertThat(results.winsOfEntrant(0) + results.winsOfEntrant(1)).isEqualTo(9);
    assertThat(results.toMap()).containsEntry("shared-wins", 9L);
    assertThat(results.turns().value()).isEqualTo(results.toMap().get("turns") / 9.0);
  }

  @Test
  void figuresThatCannotBeMeasuredAreNull() throws IOException {
    JsonNode capped = json("--games 3 --max-turns 2");
    assertThat(capped.get("unfinished").asInt()).isEqualTo(3);
    assertThat(capped.get("turns").isNull()).isTrue();
    assertThat(json("--games 1").at("/steps/low").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--games 0 | --games must be at least 1",
        "--threads 0 | --threads must be from 1",
        "--first-game -1 | --first-game must be from 0",
        "--max-turns 0 | --max-turns must be at least 1",
        "--bots greedy,clever | unknown bot",
        "--bots greedy | a bot for each seat",
        "--bots exec:,random | exec: needs a command",
        "--think-time 0.0 | --think-time is a number of seconds",
        "--think-time 1e9 | --think-time is a number of seconds",
        "--max-offers=-1 | --max-offers is a whole number",
        "--players 5 | --variant five-six",
        "--bots , | --bots names no bot",
        "--option colour=red | colour",
        "--variant chess | --plugin JAR",
        "--plugin missing.jar | no such file",
      })
  void aWrongCallGetsOneClearMessage(String words, String message) {
    Printed printed = simulate(words);
    assertThat(printed.status()).isEqualTo(2);
    assertThat(printed.out()).isEmpty();
    assertThat(printed.err()).contains(message).hasLineCount(1);
  }
}
