package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import io.github.catanengine.GameConfig;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What {@code --board} stands for: a board by name, or that of a file.
 *
 * <p>A file's variants come with its board, which may need their terrains, pieces and settings.
 *
 * @param layout how each game's board is laid out, unless there is a file
 * @param file the configuration in the file
 */
record BoardOption(NamedBoard layout, Optional<GameConfig> file) {
  static final BoardOption USUAL = new BoardOption(NamedBoard.VARIABLE, Optional.empty());

  /** Reads the option's value. The seed settles what a file without one leaves open. */
  static BoardOption of(String word, VariantRegistry registry, long seed) {
    Optional<NamedBoard> layout = named(word);
    if (layout.isPresent()) {
      return new BoardOption(layout.get(), Optional.empty());
    }
    checkArgument(
        Files.exists(Path.of(word)),
        "unknown board '%s', and no such file; valid: %s, or a record's file",
        word,
        Arrays.stream(NamedBoard.values())
            .map(named -> named.name().toLowerCase(Locale.ROOT))
            .collect(joining(", ")));
    try {
      RecordReader reader = RecordReader.standard().withVariants(registry).withSeed(seed);
      return new BoardOption(USUAL.layout, Optional.of(reader.loadConfig(Path.of(word))));
    } catch (IOException e) {
      throw new UncheckedIOException(Failures.about(Path.of(word), e));
    }
  }

  /** Returns the board of that name. Any other word names a file. */
  static Optional<NamedBoard> named(String word) {
    return Arrays.stream(NamedBoard.values())
        .filter(named -> named.name().equalsIgnoreCase(word))
        .findFirst();
  }

  void layOut(GameConfig.Builder game) {
    file.flatMap(GameConfig::customBoard).ifPresentOrElse(game::board, () -> game.board(layout));
  }

  /**
   * Returns the variants of a game on this board.
   *
   * @param named as {@code NAME KEY=VALUE...}; one that the file has too keeps the file's other
   *     settings
   * @param without the names of the file's variants that are left out
   */
  List<Variant> variants(VariantRegistry registry, List<String> named, List<String> without) {
    List<Variant> own = new ArrayList<>(file.map(GameConfig::variants).orElse(List.of()));
    for (String name : without) {
      checkArgument(
          take(name, own).isPresent(), "--without %s: --board brings no such variant", name);
    }
    List<Variant> variants = new ArrayList<>();
    for (String text : named) {
      String name = text.strip().split("\\s", 2)[0];
      variants.add(registry.parse(take(name, own).map(base -> fillIn(text, base)).orElse(text)));
    }
    variants.addAll(own);
    return variants;
  }

  private static Optional<Variant> take(String name, List<Variant> from) {
    Optional<Variant> found =
        from.stream().filter(variant -> variant.name().equalsIgnoreCase(name)).findFirst();
    found.ifPresent(from::remove);
    return found;
  }

  /** Adds to a variant's text the settings that it does not mention. */
  private static String fillIn(String text, Variant base) {
    return base.settings().toMap().entrySet().stream()
        .filter(setting -> !mentions(text, setting.getKey()))
        .map(setting -> " " + setting.getKey() + "=" + setting.getValue())
        .collect(joining("", text, ""));
  }

  private static boolean mentions(String text, String key) {
    return Pattern.compile("(?iu)\\s" + Pattern.quote(key) + "\\s*=").matcher(text).find();
  }
}
