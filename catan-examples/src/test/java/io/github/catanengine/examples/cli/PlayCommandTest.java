package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import org.junit.jupiter.api.Test;

class PlayCommandTest {
  @Test
  void servesTheChosenGameUntilItIsStopped() throws Exception {
    PipedReader printed = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(printed));
    Thread command =
        new Thread(() -> Catan.run(out, out, "play", "--variant", "five-six", "--as", "green"));
    command.start();
    try {
      String line = new BufferedReader(printed).readLine();
      assertThat(line).startsWith("Open http://127.0.0.1:");
      URI screen = URI.create(line.split(" ", -1)[1]).resolve("screen");
      try (InputStream reply = screen.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
        assertThat(new String(reply.readAllBytes(), UTF_8))
            .contains("\"viewer\":\"green\"", "five-six")
            .doesNotContain("seed");
      }
    } finally {
      command.interrupt();
      command.join();
    }
  }

  @Test
  void wrongCallsAreExplained() throws IOException {
    CatanCall.of("play", "--bot", "clever").assertWrong("greedy");
    CatanCall.of("play", "--as", "green").assertWrong("green");
    CatanCall.of("play", "--port", 70000).assertWrong("--port");
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddresses.forString("127.0.0.1"))) {
      CatanCall.of("play", "--port", taken.getLocalPort()).assertWrong("cannot listen on port");
    }
  }
}
