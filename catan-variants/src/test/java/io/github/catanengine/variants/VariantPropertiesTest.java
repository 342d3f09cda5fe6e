package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.laws.Configs;
import io.github.catanengine.laws.GameProperties;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.variants.dicedeck.DiceDeck;
import io.github.catanengine.variants.fivesix.FiveSix;
import io.github.catanengine.variants.friendlyrobber.FriendlyRobber;
import io.github.catanengine.variants.harbormaster.Harbormaster;
import io.github.catanengine.variants.noearlysevens.NoEarlySevens;
import io.github.catanengine.variants.soccer.Bet;
import io.github.catanengine.variants.soccer.Match;
import io.github.catanengine.variants.soccer.Pitch;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** The base game's properties under any combination of the variants, with any settings. */
@Tag("whole-games")
@PropertyDefaults(tries = 10, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class VariantPropertiesTest extends GameProperties {
  @Override
  protected Arbitrary<GameConfig> configs() {
    return Arbitraries.randomValue(VariantPropertiesTest::variants)
        .flatMap(
            variants -> {
              boolean large = variants.stream().anyMatch(FiveSix.class::isInstance);
              return Configs.of(large ? 5 : 2, large ? 6 : 4, variants.toArray(Variant[]::new));
            });
  }

  /** Returns Soccer Field, for the sake of its stakes, and each other variant half of the time. */
  private static List<Variant> variants(Random random) {
    List<Variant> variants =
        new ArrayList<>(
            List.of(
                FiveSix.standard()
                    .withTurns(List.of(FiveSix.Turns.values()).get(random.nextInt(2))),
                FriendlyRobber.standard(),
                Harbormaster.standard(),
                NoEarlySevens.standard().withRounds(random.nextInt(20)),
                DiceDeck.standard().withLeft(random.nextInt(36))));
    variants.removeIf(variant -> random.nextBoolean());
    variants.add(
        SoccerField.standard()
            .withGoals(List.of(Direction.N, Direction.NE, Direction.NW).get(random.nextInt(3)))
            .withDistance(List.of(SoccerField.Distance.values()).get(random.nextInt(2)))
            .withSpectatorCity(1 + random.nextInt(2)));
    return variants;
  }

  @Override
  protected List<Pile> openPiles() {
    return List.of(SoccerField.STAKES);
  }

  @Override
  protected boolean mayBeNeighbors(GameState game, Corner one, Corner other) {
    List<Corner> field = Pitch.in(game).orElseThrow().hex().corners();
    return field.contains(one) || field.contains(other);
  }

  @Override
  protected int winningScore(GameState game, Player player) {
    return game.options().victoryPoints()
        + (game.variants().contains(Harbormaster.standard()) ? 1 : 0);
  }

  @Override
  protected boolean hasPlainDice() {
    return false;
  }

  @Property(seed = "20", tries = 20)
  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  void thePileHoldsExactlyTheOpenBets(@ForAll("games") History game) {
    int staked = 0;
    for (Events step : game.steps()) {
      List<Bet> open =
          Match.in(step.state())
              .filter(match -> match.kicks().size() < 2)
              .map(Match::bets)
              .orElse(List.of());
      assertThat(step.state().cardsIn(SoccerField.STAKES))
          .isEqualTo(Cards.of(open.stream().map(Bet::stake).toArray(Resource[]::new)));
      staked += open.size();
    }
    Statistics.collect(staked > 0);
    Statistics.coverage(games -> games.check(true).count(count -> count > 0));
  }
}
