package io.github.catanengine;

import com.google.common.base.Splitter;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Configurations that between them show what some variants declare. A variant declares its actions,
 * events and refusals for one game at a time, so a list of them all is read from such games.
 */
public final class SampleGames {
  /** The usual table comes first. */
  private static final List<Integer> SEATS = List.of(4, 3, 5, 6, 2, 7, 8);

  private static final Splitter VALUES = Splitter.onPattern("\\||\\.\\.");

  private SampleGames() {}

  /**
   * Returns the base game; each variant at each table from 2 to 8 that it allows; each with one
   * setting at a time at every choice or at both bounds; and each pair that can be played together.
   * For what only other settings declare, add a configuration of your own.
   *
   * @throws IllegalArgumentException if some variant can be played in none of these
   */
  public static List<GameConfig> of(VariantRegistry registry) {
    List<GameConfig> samples = new ArrayList<>(tables(List.of()).limit(1).toList());
    List<Variant> standards = new ArrayList<>();
    for (VariantFactory factory : registry.factories()) {
      for (Variant standard : create(factory, Map.of())) {
        samples.addAll(tables(List.of(standard)).toList());
        for (Variant other : standards) {
          tables(List.of(other, standard)).findFirst().ifPresent(samples::add);
        }
        standards.add(standard);
      }
      for (Setting<?> setting : factory.settings()) {
        for (String value : VALUES.split(setting.values())) {
          for (Variant changed : create(factory, Map.of(setting.key(), value))) {
            tables(List.of(changed)).findFirst().ifPresent(samples::add);
          }
        }
      }
    }
    for (VariantFactory factory : registry.factories()) {
      if (samples.stream()
          .flatMap(sample -> sample.variants().stream())
          .noneMatch(variant -> variant.name().equals(factory.name()))) {
        throw new IllegalArgumentException(
            "no game of " + factory.name() + " can be set up by changing one setting at most");
      }
    }
    return samples.stream().distinct().toList();
  }

  /** Returns the variant, or none: a setting's values may be a pattern such as {@code HEX}. */
  private static List<Variant> create(VariantFactory factory, Map<String, String> settings) {
    try {
      return List.of(factory.create(settings));
    } catch (IllegalArgumentException objection) {
      return List.of();
    }
  }

  private static Stream<GameConfig> tables(List<Variant> variants) {
    return SEATS.stream().flatMap(seats -> table(variants, seats));
  }

  private static Stream<GameConfig> table(List<Variant> variants, int seats) {
    GameConfig.Builder builder = GameConfig.builder().seed(0);
    try {
      builder.players(IntStream.rangeClosed(1, seats).mapToObj(seat -> "p" + seat).toList());
      variants.forEach(builder::addVariant);
      GameConfig config = builder.build();
      var unused = config.resolve();
      return Stream.of(config);
    } catch (IllegalArgumentException objection) {
      return Stream.empty();
    }
  }
}
