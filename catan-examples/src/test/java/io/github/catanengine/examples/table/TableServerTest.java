package io.github.catanengine.examples.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Closer;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Talks to the server over a plain socket, since HTTP clients will not send a wrong Host. */
class TableServerTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final String END = "{\"type\":\"end\",\"player\":\"red\"}";
  private static final Bot FIRST_LISTED = view -> view.legalActions().get(0);

  private TableServer server;

  private record Reply(int status, String head, String body) {
    JsonNode json() throws IOException {
      return MAPPER.readTree(body);
    }

    void assertRefused(int expected, String code) throws IOException {
      assertThat(status).isEqualTo(expected);
      assertThat(json().get("code").asText()).isEqualTo(code);
    }
  }

  private void serve(Bot bot, String... lines) throws IOException {
    close();
    GameState game = position(lines);
    server = TableServer.start(new Host(game, game.player("red"), seat -> bot, new Random(1)), 0);
  }

  private static GameState position(String... lines) {
    return GameRecord.parse(
            "catan 1\nplayers red blue\nboard beginner\n" + String.join("\n", lines))
        .state();
  }

  private Socket connect() throws IOException {
    return new Socket(server.address().getHost(), server.address().getPort());
  }

  @AfterEach
  void close() {
    if (server != null) {
      server.close();
    }
  }

  private String ownHost() {
    return "Host: " + server.address().getAuthority();
  }

  private Reply send(String request, String body, String... headers) throws IOException {
    try (Socket socket = connect()) {
      socket.setSoTimeout(20_000);
      String text =
          request
              + " HTTP/1.1\r\n"
              + String.join("\r\n", headers)
              + "\r\nConnection: close\r\nContent-Length: "
              + body.getBytes(UTF_8).length
              + "\r\n\r\n"
              + body;
      socket.getOutputStream().write(text.getBytes(UTF_8));
      String[] reply =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Reply(Integer.parseInt(reply[0].substring(9, 12)), reply[0], reply[1]);
    }
  }

  private Reply get(String path) throws IOException {
    return send("GET " + path, "", ownHost());
  }

  private Reply post(String path, String body) throws IOException {
    return send("POST " + path, body, ownHost());
  }

  private int version() throws IOException {
    return get("/screen").json().at("/view/version").asInt(-1);
  }

  @Test
  void servesItsOwnFilesOnLoopbackAndNothingElse() throws IOException {
    serve(FIRST_LISTED, "turn red rolled");
    assertThat(InetAddress.getByName(server.address().getHost()).isLoopbackAddress()).isTrue();
    assertThat(get("/").head())
        .contains("text/html", "default-src 'self'", "frame-ancestors 'none'");
    assertThat(get("/table.js").head()).contains("200 OK", "text/javascript");
    for (String path : List.of("/Host.class", "/../table/table.js", "/act?version=0", "/nothing")) {
      get(path).assertRefused(404, "not-found");
    }
    Reply head = send("HEAD /", "", ownHost());
    assertThat(head.status()).isEqualTo(200);
    assertThat(head.body()).isEmpty();
  }

  @Test
  void stalledRequestsHoldNobodyUp() throws IOException {
    serve(FIRST_LISTED, "turn red rolled");
    try (Closer stalled = Closer.create()) {
      for (int i = 0; i < 8; i++) {
        Socket socket = stalled.register(connect());
        String start =
            "POST /act?version=0 HTTP/1.1\r\n" + ownHost() + "\r\nContent-Length: 9\r\n\r\n";
        socket.getOutputStream().write(start.getBytes(UTF_8));
      }
      assertThat(version()).isZero();
    }
  }

  @Test
  void pagesThatFollowShareOnePace() throws IOException {
    serve(FIRST_LISTED, "turn blue");
    assertThat(post("/follow?version=0", "").status()).isEqualTo(204);
    String slowly = "&pace=999999999";
    assertThat(post("/follow?version=0" + slowly, "").json().at("/view/version").asInt()).isOne();
    assertThat(post("/follow?version=0" + slowly, "").json().at("/view/version").asInt()).isOne();
    assertThat(post("/follow?version=1" + slowly, "").status()).isEqualTo(204);
    assertThat(post("/follow?version=1&pace=0", "").json().at("/view/turn/player").asText())
        .isEqualTo("red");
  }

  @Test
  void aPageOfAnEarlierGameCannotAct() throws IOException {
    serve(FIRST_LISTED, "turn red rolled");
    String earlier = get("/").head().lines().filter(it -> it.startsWith("X-table")).findAny().get();
    assertThat(send("GET /screen", "", ownHost(), earlier).status()).isEqualTo(200);
    serve(FIRST_LISTED, "turn red rolled");
    send("POST /act?version=0", END, ownHost(), earlier).assertRefused(409, "stale");
  }

  @Test
  void anActionThatCannotBeSavedIsNotTaken() throws IOException {
    GameState game = position("turn red rolled");
    Host host = new Host(game, game.player("red"), seat -> FIRST_LISTED, new Random(1));
    host.saveWith(
        history -> {
          throw new IOException("the disk is full");
        });
    server = TableServer.start(host, 0);
    Reply reply = post("/act?version=0", END);
    reply.assertRefused(507, "not-saved");
    assertThat(reply.body()).contains("the disk is full");
    assertThat(version()).isZero();
  }

  @Test
  void anActionCountsOnce() throws IOException {
    serve(FIRST_LISTED, "turn red rolled");
    assertThat(post("/act?version=0", END).json().get("botToMove").asBoolean()).isTrue();
    post("/act?version=0", END).assertRefused(409, "stale");
    post("/advance?version=0", "").assertRefused(409, "stale");
    post("/advance?version=2", "").assertRefused(409, "stale");
    assertThat(post("/advance?version=1", "").json().get("log").toString()).contains("blue rolls");
    assertThat(version()).isEqualTo(2);
  }

  @Test
  void otherSitesAreRefused() throws IOException {
    serve(FIRST_LISTED, "turn red rolled");
    int port = server.address().getPort();
    for (String origin : List.of("http://other.invalid", "null", "http://127.0.0.1")) {
      send("POST /act?version=0", END, ownHost(), "Origin: " + origin)
          .assertRefused(403, "foreign");
    }
    send("GET /screen", "", "Host: other.invalid:" + port).assertRefused(403, "foreign");
    send("GET /screen", "", "Accept: */*").assertRefused(403, "foreign");
    assertThat(version()).isZero();

    String name = "localhost:" + port;
    assertThat(send("POST /act?version=0", END, "Host: " + name, "Origin: http://" + name).status())
        .isEqualTo(200);
  }

  @Test
  void badRequestsChangeNothing() throws IOException {
    serve(FIRST_LISTED, "turn red rolled");
    post("/act?version=0", END + " ".repeat(4096)).assertRefused(413, "too-large");
    for (String body : List.of("", "{", "[]", END.replace("end", "win"), END.replace("red", "x"))) {
      post("/act?version=0", body).assertRefused(400, "malformed");
    }
    for (String query : List.of("", "?version=", "?version=-1", "?version=99999999999")) {
      post("/act" + query, END).assertRefused(400, "malformed");
    }
    post("/act?version=0", END.replace("end", "buy")).assertRefused(409, "not-enough-cards");
    assertThat(post("/advance?version=0", "").status()).isEqualTo(200);
    assertThat(version()).isZero();
  }

  @Test
  void thePersonCanNeitherMoveABotNorChooseTheDice() throws IOException {
    serve(FIRST_LISTED, "turn blue rolled");
    post("/act?version=0", END.replace("red", "blue")).assertRefused(409, "not-allowed");
    serve(FIRST_LISTED, "turn red");
    post("/act?version=0", "{\"type\":\"roll\",\"player\":\"red\",\"outcome\":[6,6]}")
        .assertRefused(400, "malformed");
  }

  @Test
  void gamesThatDifferInSecretsLookTheSame() throws IOException {
    Bot buyer = view -> BuyCard.of(view.viewer().orElseThrow());
    String position = "has blue cards 1 ore 1 wool 1 grain\nturn blue rolled";
    serve(buyer, position, "seed 1", "has blue development knight knight");
    String one = post("/advance?version=0", "").body();
    serve(buyer, position, "seed 2", "has blue development victory-point monopoly");
    assertThat(post("/advance?version=0", "").body())
        .isEqualTo(one)
        .contains("blue draws a development card");
  }

  @Test
  void theRecordIsSecretUntilTheEnd() throws IOException {
    serve(
        FIRST_LISTED,
        "option victory-points=3",
        "has red settlements a1.N e4.S",
        "has red cards 3 ore 2 grain",
        "turn red rolled");
    get("/record").assertRefused(403, "secret");
    get("/statistics").assertRefused(403, "secret");
    post("/act?version=0", "{\"type\":\"city\",\"player\":\"red\",\"corner\":\"a1.N\"}");
    GameState saved = GameRecord.parse(get("/record").body()).state();
    assertThat(saved.winner()).contains(saved.player("red"));
    assertThat(get("/statistics").body()).startsWith("<svg");
  }

  @Test
  void aBotsIllegalMoveDoesNotTellThePageItsCards() throws IOException {
    serve(
        view -> BuyCard.of(view.viewer().orElseThrow()),
        "has blue cards 2 ore",
        "turn blue rolled");
    List<LogRecord> logged = new CopyOnWriteArrayList<>();
    Logger terminal = Logger.getLogger("table");
    terminal.setFilter(entry -> !logged.add(entry));
    try {
      Reply reply = post("/advance?version=0", "");
      reply.assertRefused(500, "fault");
      assertThat(reply.body()).doesNotContain("ore");
    } finally {
      terminal.setFilter(null);
    }
    assertThat(logged.get(0).getThrown()).hasMessageContaining("blue buy");
    assertThat(version()).isZero();
  }
}
