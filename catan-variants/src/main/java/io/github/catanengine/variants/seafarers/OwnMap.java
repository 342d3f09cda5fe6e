package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import io.github.catanengine.GameConfig;
import io.github.catanengine.board.Board;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** A scenario's own map, with the settings that go with it. */
record OwnMap(Board board, Settings settings) {
  /** Reads the header of a record. */
  static OwnMap read(String header, VariantFactory factory) {
    GameConfig config;
    try {
      config =
          RecordReader.standard()
              .withVariants(VariantRegistry.of(List.of(factory)))
              .parseConfig(header);
    } catch (RecordException e) {
      throw new IllegalArgumentException(
          "in the map of " + factory.name() + ", " + e.getMessage(), e);
    }
    checkArgument(
        config.customBoard().isPresent() && config.variants().size() == 1,
        "a map of %s spells out its board and names that variant",
        factory.name());
    return new OwnMap(config.customBoard().get(), config.variants().get(0).settings());
  }

  /** Returns the header that is built in for a scenario with one map. */
  static Optional<String> builtIn(Scenario scenario) {
    return resource(scenario.name());
  }

  /**
   * Returns the header that is built in for a scenario with one map for four and one for others.
   */
  static Optional<String> builtIn(Scenario scenario, int players) {
    return resource(scenario.name() + (players == 4 ? "-4" : "-3"));
  }

  private static Optional<String> resource(String name) {
    try {
      return Optional.of(
          Resources.toString(
              requireNonNull(OwnMap.class.getResource(name + ".game")), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the chosen settings, with the map's for those that were not chosen. */
  static Settings fillIn(Settings chosen, Settings map) {
    Settings all = chosen;
    for (Setting<?> setting : chosen.factory().settings()) {
      all = fillIn(all, map, setting);
    }
    return all;
  }

  private static <T> Settings fillIn(Settings chosen, Settings map, Setting<T> setting) {
    return chosen.find(setting).isPresent()
        ? chosen
        : map.find(setting).map(value -> chosen.with(setting, value)).orElse(chosen);
  }
}
