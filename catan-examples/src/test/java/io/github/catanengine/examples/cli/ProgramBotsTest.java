package io.github.catanengine.examples.cli;

import static io.github.catanengine.examples.cli.PluginBotsTest.simulate;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.catanengine.History;
import io.github.catanengine.events.Event;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class ProgramBotsTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  /** Keeps each message in the file $1, and answers with the first listed action. */
  private static final String FIRST =
      """
      first='"legalActions":\\[(\\{[^{}]*(\\{[^{}]*\\})?\\})'
      while IFS= read -r line; do
        printf '%s\\n' "$line" >>"$1"
        [[ $line =~ $first && $line == '{"kind":"choose"'* ]] && echo "${BASH_REMATCH[1]}"
      done
      """;

  @TempDir Path folder;

  @Test
  void aProgramHearsOfTheWholeGameAsItsPlayerSawIt() throws IOException {
    Path script = Files.writeString(folder.resolve("first, listed"), FIRST);
    Path heard = folder.resolve("heard");
    String bot = "exec:bash '" + script.toString().replace(",", "\\,") + "' '" + heard + "'";
    CatanCall call = simulate("random," + bot, "--games=1", "--think-time=none", "--save", folder);

    assertThat(call.err()).isEmpty();
    List<JsonNode> messages = new ArrayList<>();
    for (String line : Files.readAllLines(heard)) {
      messages.add(MAPPER.readTree(line));
    }
    assertThat(messages.get(0).toString())
        .matches("\\{.kind.:.start.,.protocol.:1,.player.:.blue.,.seed.:\\d+}");
    assertThat(messages.get(messages.size() - 1).get("kind").asText()).isEqualTo("end");
    History game = GameRecord.load(folder.resolve("game-000000.game"));
    Player blue = game.state().player("blue");
    GameJson json = GameJson.standard();
    List<Event> seen = game.steps().stream().flatMap(step -> step.seenBy(blue).stream()).toList();
    assertThat(messages.stream().flatMap(message -> message.path("events").valueStream()))
        .containsExactlyElementsOf(
            MAPPER.readTree(json.write(game.state().config(), seen)).get("events"));
    assertThat(json.readView(messages.get(messages.size() - 1).get("view").toString()))
        .isEqualTo(game.state().view(blue));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          echo broken >&2; exit 3 # exited with status 3, after saying: broken
          no-such-bot # exited with status 127
          yes # answered 'y', which is no action
          cat /dev/zero # wrote 65536 characters without a line break
          printf '\\033[2J\\n'; wait # answered '\\u001B[2J'
          echo '{"type":"end"\\,"player":"red"}'; wait # chose 'red end', but
          """)
  void oneThatFailsIsReportedAndLeavesNothingRunning(String command, String report)
      throws Exception {
    Path pid = folder.resolve("pid");
    String bot = "exec:sleep 600 & echo $! >'" + pid + "'; " + command;
    CatanCall call = simulate(bot + ",random", "--games=1", "--think-time=none", "--json");

    assertThat(call.err()).contains("playing red at step 0, " + report);
    assertThat(call.status()).isEqualTo(1);
    assertThat(MAPPER.readTree(call.out()).findValuesAsText("faults")).containsExactly("1", "0");
    Optional<ProcessHandle> worker =
        ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()));
    // One that is dead, and not yet reaped, has no command.
    while (worker.flatMap(process -> process.info().command()).isPresent()) {
      Thread.sleep(10);
    }
  }

  @Test
  void itsLastWordsAreCutShort() {
    CatanCall call = simulate("exec:printf %30000s x >&2,random", "--games=1", "--think-time=none");

    assertThat(call.err()).contains("after saying: ").hasSizeLessThan(2000);
  }

  @Test
  void oneThatHangsIsKilled() {
    CatanCall call = simulate("exec:sleep 601,random", "--games=1", "--think-time=0.2");

    assertThat(call.err()).contains("took more than 0.2 s");
    assertNothingRuns("sleep 601");
  }

  @Test
  void oneThatFloodsStandardErrorIsCutShort() {
    CatanCall call = simulate("exec:seq 5000 >&2,random", "--games=1", "--think-time=none");

    assertThat(call.err())
        .contains("[exec:seq 5000 >&2] 200", "no more is shown")
        .hasLineCount(202);
  }

  @Test
  void atTheTableOneThatFailsIsReportedAndTheOthersEndWithTheCommand() throws Exception {
    PipedReader printed = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(printed));
    StringWriter err = new StringWriter();
    String[] args = {"play", "--as=white", "--bots=exec:exit 4,exec:sleep 602"};
    Thread command = new Thread(() -> Catan.run(out, new PrintWriter(err), args));
    command.start();
    try {
      URI page = URI.create(new BufferedReader(printed).readLine().split(" ", -1)[1]);
      HttpURLConnection move =
          (HttpURLConnection)
              page.resolve("advance?version=0").toURL().openConnection(Proxy.NO_PROXY);
      move.setRequestMethod("POST");

      assertThat(move.getResponseCode()).isEqualTo(200);
      assertThat(err.toString()).startsWith("catan: exec:exit 4, playing red at step 0, ");
    } finally {
      command.interrupt();
      command.join();
    }
    assertNothingRuns("sleep 602");
  }

  private static void assertNothingRuns(String command) {
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(process -> process.info().commandLine().orElse("").contains(command));
  }

  @Test
  void theManualQuotesThePythonExample() throws IOException {
    assertThat(Files.readString(Path.of("../docs/bots.md")))
        .contains(Files.readString(Path.of("bots/builder.py")));
  }
}
