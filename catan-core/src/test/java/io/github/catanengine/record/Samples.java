package io.github.catanengine.record;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.catanengine.History;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Records for the tests. */
final class Samples {
  /** Three lines that start a game without a seed. */
  static final String HEADER = "catan 1\nplayers red blue\nboard beginner\n";

  private Samples() {}

  static Path path(String resource) {
    try {
      return Path.of(Samples.class.getResource("/" + resource).toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  static String text(String resource) {
    try {
      return Files.readString(path(resource));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Path> in(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(path(folder))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Returns a game's record without the writer's comments. */
  static String statements(History game) {
    return GameRecord.write(game).replaceAll("(?m)^#.*\n", "");
  }

  static RecordException fault(String record) {
    RecordException fault =
        catchThrowableOfType(RecordException.class, () -> Workshop.reader().parse(record));
    if (fault == null) {
      throw new AssertionError("the record was read");
    }
    return fault;
  }
}
