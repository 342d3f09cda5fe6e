package io.github.catanengine.examples.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.github.catanengine.json.GameJson;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each request does. Safe for several threads, as they take turns at the host. */
final class Routes {
  private static final GameJson JSON = GameJson.standard();
  private static final Pattern QUERY =
      Pattern.compile("version=(?<version>[0-9]{1,9})(&pace=(?<pace>[0-9]{1,9}))?");
  private static final Pattern FILE = Pattern.compile("/(?<name>[a-z]+\\.(?<type>html|css|js))");
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");
  private static final Reply NOT_FOUND = Reply.error(404, "not-found", "there is no such page");
  private static final Reply SECRET =
      Reply.error(403, "secret", "that is secret until the game ends");

  private final Host host;

  Routes(Host host) {
    this.host = host;
  }

  Reply answer(String method, URI uri, String body) throws IOException {
    return switch ((method.equals("HEAD") ? "GET" : method) + " " + uri.getPath()) {
      case "GET /" -> file("/index.html");
      case "GET /screen" -> screen();
      case "GET /record" -> record();
      case "GET /statistics" -> statistics();
      case "POST /act", "POST /advance", "POST /follow" -> post(uri, body);
      default -> method.matches("GET|HEAD") ? file(uri.getPath()) : NOT_FOUND;
    };
  }

  private synchronized Reply screen() {
    return Reply.json(200, host.screen());
  }

  private synchronized Reply record() {
    return host.record().map(record -> new Reply(200, "text/plain", record)).orElse(SECRET);
  }

  private synchronized Reply statistics() {
    return host.statistics().map(svg -> new Reply(200, "image/svg+xml", svg)).orElse(SECRET);
  }

  private synchronized Reply post(URI uri, String body) throws IOException {
    Matcher query = QUERY.matcher(Objects.toString(uri.getQuery()));
    if (!query.matches()) {
      return Reply.error(400, "malformed", "say which version of the game you saw: ?version=N");
    }
    int version = Integer.parseInt(query.group("version"));
    switch (uri.getPath()) {
      case "/act" -> host.act(version, JSON.readAction(host.view().config(), body));
      case "/advance" -> host.advance(version);
      default -> {
        if (query.group("pace") != null) {
          host.keepPace(Duration.ofMillis(Integer.parseInt(query.group("pace"))));
        }
        return version == host.version() ? Reply.NOTHING_NEW : screen();
      }
    }
    return screen();
  }

  private static Reply file(String path) throws IOException {
    Matcher file = FILE.matcher(path);
    URL resource = file.matches() ? Routes.class.getResource(file.group("name")) : null;
    if (resource == null) {
      return NOT_FOUND;
    }
    String type = Objects.requireNonNull(TYPES.get(file.group("type")));
    return new Reply(200, type, Resources.toString(resource, UTF_8));
  }
}
