package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.catanengine.record.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
  private static final String RECORD =
      """
      catan 1
      players ann bob
      board beginner
      has ann cards 4 ore
      turn ann
      ann roll -> 1 1
      """;

  @TempDir Path folder;

  /** {@code catan play}, running until it is closed. */
  private static final class Playing implements AutoCloseable {
    private final Thread command;
    private final URI address;

    Playing(Object... options) throws IOException {
      PipedReader printed = new PipedReader();
      PrintWriter out = new PrintWriter(new PipedWriter(printed));
      String[] call =
          Stream.concat(Stream.of("play"), Stream.of(options).map(String::valueOf))
              .toArray(String[]::new);
      command = new Thread(() -> Catan.run(out, out, call));
      command.start();
      String line = new BufferedReader(printed).readLine();
      assertThat(line).startsWith("Open http://127.0.0.1:");
      address = URI.create(line.split(" ", -1)[1]);
    }

    /** Sends a request, which is a POST if it has a body. */
    String ask(String path, String body) throws IOException {
      URLConnection request = address.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
      if (!body.isEmpty()) {
        request.setDoOutput(true);
        request.getOutputStream().write(body.getBytes(UTF_8));
      }
      try (InputStream reply = request.getInputStream()) {
        return new String(reply.readAllBytes(), UTF_8);
      }
    }

    @Override
    public void close() {
      command.interrupt();
      Uninterruptibles.joinUninterruptibly(command);
    }
  }

  @Test
  void servesTheChosenGameUntilItIsStopped() throws IOException {
    try (Playing table = new Playing("--variant", "five-six", "--as", "green")) {
      assertThat(table.ask("screen", ""))
          .contains("\"viewer\":\"green\"", "five-six")
          .doesNotContain("seed");
    }
  }

  @Test
  void aSavedGameIsResumedWithItsLog() throws IOException {
    Path first = Files.writeString(folder.resolve("first.game"), RECORD);
    Path saved = folder.resolve("saved.game");
    String trade = "{\"type\":\"bank\",\"player\":\"ann\",\"gives\":\"ore\",\"wants\":\"wool\"}";
    String left;
    try (Playing table = new Playing("--resume", first, "--save", saved)) {
      left = table.ask("act?version=1", trade);
    }
    assertThat(first).hasContent(RECORD);
    try (Playing table = new Playing("--resume", saved, "--save", saved)) {
      assertThat(table.ask("screen", "")).isEqualTo(left).contains("ann rolls 2");
      table.ask("act?version=2", "{\"type\":\"end\",\"player\":\"ann\"}");
    }
    assertThat(GameRecord.load(saved).size()).isEqualTo(3);
    assertThat(saved).content().contains("bob is played by");
  }

  @Test
  void noSavedGameIsOverwrittenOrMisread() throws IOException {
    Path saved = Files.writeString(folder.resolve("saved.game"), RECORD);
    CatanCall.of("play", "--save", saved).assertWrong("exists already");
    CatanCall.of("play", "--resume", saved, "--players", 2).assertWrong("does not go with");
    CatanCall.of("play", "--resume", saved, "--bots", "greedy,random").assertWrong("1 opponent");
    CatanCall.of("play", "--resume", folder.resolve("none.game")).assertWrong("none.game");
    CatanCall.of("play", "--save", folder.resolve("no/such.game")).assertWrong("such.game");
    assertThat(saved).hasContent(RECORD);
  }

  @Test
  void wrongCallsAreExplained() throws IOException {
    CatanCall.of("play", "--bot", "clever").assertWrong("greedy");
    CatanCall.of("play", "--as", "green").assertWrong("green");
    CatanCall.of("play", "--port", 70000).assertWrong("--port");
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddresses.forString("127.0.0.1"))) {
      CatanCall.of("play", "--port", taken.getLocalPort(), "--save", folder.resolve("new.game"))
          .assertWrong("cannot listen on port");
      assertThat(folder).isEmptyDirectory();
    }
  }
}
