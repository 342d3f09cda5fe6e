package io.github.catanengine.examples.cli;

import io.github.catanengine.History;
import io.github.catanengine.model.Player;
import io.github.catanengine.statistics.Statistics;
import io.github.catanengine.svg.StatisticsSvg;
import io.github.catanengine.svg.StatisticsText;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code catan stats}: draws a record's statistics. */
@Command(
    name = "stats",
    description = "Draw a record's dice, income, robberies and points, as text or as SVG.")
final class StatsCommand extends PictureCommand {
  @Override
  String asText(History game, Optional<Player> player) {
    Statistics statistics = Statistics.of(game);
    return player
        .map(chosen -> StatisticsText.of(statistics, chosen))
        .orElseGet(() -> StatisticsText.of(statistics));
  }

  @Override
  String asSvg(History game, Optional<Player> player) {
    return StatisticsSvg.of(Statistics.of(game));
  }
}
