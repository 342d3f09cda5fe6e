package io.github.catanengine.examples.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.MoreExecutors;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.json.GameJsonException;
import io.github.catanengine.spi.VariantFault;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Serves one game's page on the loopback address. It has no log-in: whoever can run a program on
 * this computer can play, but no other site's page in a browser can. Every error is a refusal as
 * JSON. {@code Routes} has the requests.
 */
public final class TableServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int LARGEST_BODY = 4096;
  private static final String TABLE_HEADER = "X-Table";

  static {
    // The JDK's server reads its settings once. Send small replies at once, and drop a request that
    // has not arrived after 30 seconds.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxReqTime", "30");
  }

  /** Tells a page that was opened for an earlier game on the same port. */
  private final String id = UUID.randomUUID().toString();

  /** A request that stalls holds a thread, so their number has no bound. */
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private final Routes routes;
  private final HttpServer server;
  private final Consumer<Throwable> onFault;

  private TableServer(Host host, HttpServer server, Consumer<Throwable> onFault) {
    this.routes = new Routes(host);
    this.server = server;
    this.onFault = onFault;
  }

  /** Starts to serve a game, and logs the faults of its bots and variants. */
  public static TableServer start(Host host, int port) throws IOException {
    System.Logger log = System.getLogger("table");
    return start(
        host, port, e -> log.log(System.Logger.Level.ERROR, "a bot or a variant failed", e));
  }

  /**
   * Starts to serve a game, which nobody else may touch from now on. Port 0 picks a free one.
   *
   * @param onFault gets what a bot or a variant throws, on one of the server's threads
   */
  public static TableServer start(Host host, int port, Consumer<Throwable> onFault)
      throws IOException {
    InetAddress loopback = InetAddresses.forString(LOOPBACK);
    HttpServer server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    TableServer table = new TableServer(host, server, onFault);
    server.createContext("/", table::serve);
    server.setExecutor(table.threads);
    server.start();
    return table;
  }

  /** Returns the page's address. */
  public URI address() {
    return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
  }

  /** Stops, after a moment for the replies under way. */
  @Override
  public void close() {
    MoreExecutors.shutdownAndAwaitTermination(threads, Duration.ofSeconds(2));
    server.stop(0);
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = answer(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", reply.type() + "; charset=utf-8");
      headers.set(TABLE_HEADER, id);
      headers.set("Cache-Control", "no-store");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set(
          "Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'");
      boolean headersOnly = exchange.getRequestMethod().equals("HEAD") || reply.body().isEmpty();
      byte[] body = reply.body().getBytes(UTF_8);
      exchange.sendResponseHeaders(reply.status(), headersOnly ? -1 : body.length);
      if (!headersOnly) {
        exchange.getResponseBody().write(body);
      }
    }
  }

  private Reply answer(HttpExchange exchange) throws IOException {
    if (!isFromOwnPage(exchange.getRequestHeaders())) {
      return Reply.error(403, "foreign", "this table answers only its own page, " + address());
    }
    byte[] body = exchange.getRequestBody().readNBytes(LARGEST_BODY + 1);
    if (body.length > LARGEST_BODY) {
      return Reply.error(413, "too-large", "a request has " + LARGEST_BODY + " bytes at most");
    }
    String meant = exchange.getRequestHeaders().getFirst(TABLE_HEADER);
    if (meant != null && !meant.equals(id)) {
      return Reply.error(409, "stale", "another game has begun at this table");
    }
    try {
      return routes.answer(
          exchange.getRequestMethod(), exchange.getRequestURI(), new String(body, UTF_8));
    } catch (IOException e) {
      return Reply.error(
          507, "not-saved", "the game waits until it can be saved: " + e.getMessage());
    } catch (RuntimeException | Error e) {
      return replyTo(e);
    }
  }

  private Reply replyTo(Throwable thrown) {
    if (VariantFault.in(thrown).isEmpty()) {
      if (thrown instanceof RefusedException refused) {
        return Reply.refusal(409, refused.refusal());
      } else if (thrown instanceof GameJsonException) {
        return Reply.error(400, "malformed", String.valueOf(thrown.getMessage()));
      }
    }
    // The fault may be a bot's, and name its cards, so only the terminal is told.
    onFault.accept(thrown);
    return Reply.error(500, "fault", "a bot or a variant failed: see the terminal");
  }

  /**
   * Origin gives away another site's page, and Host one whose name was pointed at this computer.
   */
  private boolean isFromOwnPage(Headers headers) {
    int port = server.getAddress().getPort();
    String suffix = port == 80 ? "" : ":" + port;
    String name = Objects.toString(headers.getFirst("Host"));
    String origin = headers.getFirst("Origin");
    return List.of(LOOPBACK + suffix, "localhost" + suffix).contains(name)
        && (origin == null || origin.equals("http://" + name));
  }
}
