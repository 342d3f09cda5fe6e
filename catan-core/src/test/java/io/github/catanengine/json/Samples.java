package io.github.catanengine.json;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Texts of format 1, which must open for good. They also seed the fuzzer. */
final class Samples {
  static final Path FOLDER = Path.of("src/test/resources/fuzz/JsonFuzzer/format-1");

  private Samples() {}

  static String text(String name) {
    try {
      return Files.readString(FOLDER.resolve(name + ".json")).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .map(file -> file.getFileName().toString().replace(".json", ""))
          .sorted()
          .toList();
    }
  }
}
