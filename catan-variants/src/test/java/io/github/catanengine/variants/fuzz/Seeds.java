package io.github.catanengine.variants.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The test resources that the fuzzers start from. */
final class Seeds {
  private Seeds() {}

  /** Returns the texts of the files at any depth in a folder, in the order of their paths. */
  static List<String> in(String folder) {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources", folder))) {
      List<String> texts = new ArrayList<>();
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        texts.add(Files.readString(file));
      }
      return texts;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> records() {
    return Stream.of("games/rulings", "format-1/records").flatMap(one -> in(one).stream()).toList();
  }

  static List<String> documents() {
    return in("format-1/json").stream().flatMap(String::lines).toList();
  }
}
