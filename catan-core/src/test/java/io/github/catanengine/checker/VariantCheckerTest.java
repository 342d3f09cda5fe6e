package io.github.catanengine.checker;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.checker.HouseRule.allowed;
import static io.github.catanengine.checker.HouseRule.briefly;
import static io.github.catanengine.checker.HouseRule.pickingZero;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.internal.InternalFutures;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Piece;
import io.github.catanengine.checker.HouseRule.Noted;
import io.github.catanengine.checker.HouseRule.Pick;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.internal.rules.Rulebook;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Phase;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.spi.Variant;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the checker plays and reports when nothing is broken. */
class VariantCheckerTest {
  private static Variant seating(int least, int most) {
    return HouseRule.of("table", box -> box.seats(least, most), rules -> {});
  }

  @Test
  void theBaseGamePassesWithTradesAndActionsOffTurn() {
    Set<Class<?>> actions = new HashSet<>();
    Set<Integer> seats = new HashSet<>();
    Set<Options> options = new HashSet<>();
    AtomicInteger offTurn = new AtomicInteger();

    CheckReport report =
        VariantChecker.of()
            .games(10)
            .threads(1)
            .thorough(false)
            .stepInvariant(
                "watch",
                step -> {
                  actions.add(step.action().getClass());
                  seats.add(step.state().players().size());
                  options.add(step.state().options());
                  offTurn.addAndGet(
                      step.action().player().equals(step.before().awaited().get(0)) ? 0 : 1);
                  return true;
                })
            .verify();

    assertThat(report.games()).isEqualTo(10);
    assertThat(report.skippedLaws()).isEmpty();
    assertThat(actions).as("all but resigning").hasSize(Rulebook.RULES.size() - 1);
    assertThat(seats).containsExactlyInAnyOrder(2, 3, 4);
    assertThat(options).hasSizeGreaterThan(3);
    assertThat(offTurn).hasPositiveValue();
  }

  @Test
  void aConfigurationIsKeptButForItsSeed() {
    GameConfig config =
        GameConfig.builder()
            .players("ann", "bo")
            .option("victory-points", "4")
            .board(NamedBoard.BEGINNER)
            .withoutSeed()
            .build();

    CheckReport report =
        VariantChecker.of(config)
            .games(2)
            .invariant(
                "as configured",
                game ->
                    game.players().equals(config.players())
                        && game.options().equals(config.options())
                        && game.board().equals(Board.beginner()))
            .run();

    assertThat(report.failures()).isEmpty();
    assertThatThrownBy(() -> VariantChecker.of(config).players(3))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aGivenBoardIsKeptWhileTheRestVaries() {
    Board map = GameState.start(GameConfig.builder().players("a", "b").seed(7).build()).board();
    Variant mapped = HouseRule.of(rules -> checkArgument(rules.board().equals(map), "not my map"));

    CheckReport report =
        briefly(mapped)
            .board(map)
            .comparisonGames(2)
            .invariant("on the map", game -> game.board().equals(map))
            .run();

    assertThat(report.failures()).isEmpty();
    assertThatThrownBy(briefly(mapped).board(Board.beginner())::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("not my map");
  }

  @Test
  void optionsThatAVariantRefusesAreNotItsFault() {
    Variant choosy =
        HouseRule.of(
            rules ->
                checkArgument(rules.players().size() == 3 && rules.options().victoryPoints() == 5));

    assertThat(briefly(choosy).comparisonGames(4).verify().toString())
        .contains("Numbers of players: 3\n");
  }

  @Test
  void theReportIsTheSameOnAnyNumberOfThreads() {
    VariantChecker checker = briefly(seating(2, 4)).games(4).comparisonGames(60);

    String alone = checker.run().toString();

    assertThat(checker.threads(3).run()).hasToString(alone);
    assertThat(checker.seed(2).run().toString()).isNotEqualTo(alone.replace("seed 1", "seed 2"));
  }

  @Test
  void whatNeverOccurredIsListed() {
    Variant idle =
        HouseRule.of(
            rules -> {
              rules.publicEvent(Noted.CODEC);
              pickingZero(rules)
                  .require(allowed((game, pick) -> false))
                  .does((table, pick) -> table.emit(new Noted(1)));
            });

    CheckReport report = briefly(idle).verify();

    assertThat(report.unusedActions()).containsExactly("pick");
    assertThat(report.unusedEvents()).containsExactly("noted");
  }

  @Test
  void anUnlistedActionIsMadeFromItsCodecAndAlwaysInspected() {
    Variant unlisted =
        HouseRule.of(
            rules -> {
              rules.publicEvent(Noted.CODEC);
              rules
                  .action(Pick.CODEC)
                  .during(Phase.MAIN)
                  .require(allowed((game, pick) -> pick.number() == 2))
                  .does((table, pick) -> table.emit(new Noted(2)));
            });
    AtomicInteger picks = new AtomicInteger();
    VariantChecker checker =
        briefly(unlisted)
            .costlyShare(0)
            .stepInvariant("count", step -> picks.addAndGet(step.ofType(Noted.class).size()) >= 0);

    CheckReport report = checker.verify();

    assertThat(report.unusedActions()).isEmpty();
    assertThat(report.unusedEvents()).isEmpty();
    assertThat(report.costlySteps()).isEqualTo(picks.get() + report.games());
    assertThat(checker.thorough(false).verify().costlySteps()).isZero();
  }

  @Test
  void theComparisonShowsWhatAVariantDoes() {
    Variant unfair =
        HouseRule.of(rules -> rules.points((game, player) -> player.seat() == 1 ? 3 : 0));

    String report = briefly(unfair).players(2).comparisonGames(100).verify().toString();

    // Wilson's interval for 100 of 100 begins at 100 / (100 + 1.96^2).
    assertThat(report)
        .containsPattern(
            "seat 2 wins +\\d+\\.0% \\(\\d+\\.\\d to \\d+\\.\\d\\) +[3-6]\\d\\.\\d% \\(");
    assertThat(report).containsPattern("seat 2 wins +100\\.0% \\(96\\.3 to 100\\.0\\)");
  }

  @Test
  void fivePlayersAreComparedWithFour() {
    String report =
        briefly(seating(5, 5))
            .games(1)
            .comparisonGames(4)
            .options(Options.standard().withVictoryPoints(3))
            .verify()
            .toString();

    assertThat(report).contains("played by four").containsPattern("players +5 +4");
  }

  @Test
  void verifyThrowsTheReport() {
    assertThatThrownBy(briefly().invariant("never", game -> false)::verify)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("Broken law invariant: never", "catan 1");
  }

  @Test
  void aWrongCallIsNotAFailure() {
    Variant rival = HouseRule.of("rival", box -> box.conflictsWith("table"), rules -> {});

    assertThatThrownBy(briefly(seating(2, 3), rival)::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("rival", "table");
    assertThatThrownBy(briefly(seating(2, 3)).players(4)::run)
        .hasMessage("table is for 2 to 3 players, not 4");
    assertThatThrownBy(() -> briefly().games(0))
        .hasMessage("the number of games is 1 or more, not 0");
    assertThatThrownBy(() -> briefly().costlyShare(Double.NaN))
        .hasMessage("a share is from 0 to 1, not NaN");
    assertThatThrownBy(() -> briefly().replay("catan 1\nplayers red"))
        .isInstanceOf(RecordException.class);
  }

  @Test
  void aGameAtADeadEndIsReportedAndNotHeldAgainstTheVariant() {
    for (boolean dead : List.of(true, false)) {
      Variant rule =
          HouseRule.of(
              rules -> {
                rules.winners((game, usual) -> Set.of());
                rules.addToWinningScore(-9);
                rules.deadEnd((game, player) -> dead);
              });
      CheckReport report =
          briefly(rule).games(1).options(Options.standard()).stepCap(50).unfinishedShare(0).run();
      assertThat(report.passed()).isEqualTo(dead);
      assertThat(report.toString().contains("in a dead end: 1")).isEqualTo(dead);
    }
  }

  @Test
  void aSoundRecordReplaysWithoutAFailure() {
    assertThat(briefly().replay("catan 1\nplayers red blue\nboard beginner\nred roll -> 1 2\n"))
        .isEmpty();
  }

  @Test
  void withoutJacksonJsonIsSkippedAndTheReportSaysSo() throws Exception {
    URL[] path =
        Stream.of(VariantChecker.class, ImmutableList.class, InternalFutures.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    try (URLClassLoader bare = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Class<?> type = bare.loadClass(VariantChecker.class.getName());
      Object checker = type.getMethod("of", List.class).invoke(null, List.of());
      type.getMethod("games", int.class).invoke(checker, 1);

      assertThat(type.getMethod("verify").invoke(checker).toString())
          .contains("passed", "JSON was not checked");
    }
  }

  @Test
  void aVariantMayAddToTheSupplyOfPieces() {
    Variant roads =
        HouseRule.of(
            rules -> {
              rules.onPosition(table -> table.addToSupply(table.currentPlayer(), Piece.CITY, 1));
              rules.on(
                  SettlementBuilt.class,
                  (table, built) -> table.addToSupply(built.player(), Piece.ROAD, 1));
            });

    assertThat(HouseRule.briefly(roads).run().failures()).isEmpty();
  }
}
