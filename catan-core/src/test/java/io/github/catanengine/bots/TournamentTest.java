package io.github.catanengine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.VariantFault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TournamentTest {
  private static final Entrant RANDOM = Entrant.random();
  private static final GameConfig CONFIG =
      GameConfig.builder()
          .players("red", "blue", "white")
          .option("victory-points", "4")
          .seed(7)
          .build();

  private static Tournament.Builder tournament() {
    return Tournament.builder(CONFIG);
  }

  @Test
  void gamesAreTheSameOnAnyThreadsInAnyRangesSavedOrNot() {
    Results whole = tournament().build().play(30);
    Tournament parallel = tournament().threads(3).build();
    assertThat(parallel.play(11, 30).plus(parallel.play(11)).plus(parallel.play(0)))
        .isEqualTo(whole);

    Map<Long, History> saved = new ConcurrentHashMap<>();
    assertThat(tournament().threads(2).onGame((game, n) -> saved.put(n, game)).build().play(30))
        .isEqualTo(whole);
    assertThat(saved.get(17L)).isEqualTo(parallel.history(17));
    assertThat(saved.values().stream().map(game -> game.start().board()).distinct()).hasSize(30);
    assertThat(whole.steps().value())
        .isEqualTo(saved.values().stream().mapToInt(History::size).average().orElseThrow());
    assertThat(whole.turns().value())
        .isEqualTo(
            saved.values().stream().mapToInt(g -> g.state().turnNumber()).average().orElseThrow());
    assertThat(whole.winsOfSeat(1))
        .isEqualTo(
            saved.values().stream().filter(g -> g.state().winner().get().seat() == 1).count());
    assertThat(Tournament.builder(CONFIG.withSeed(8)).build().play(30)).isNotEqualTo(whole);
  }

  @Test
  void entrantsMoveOneSeatOnAndKeepTheirWins() {
    Entrant idle = Entrant.of("idle", random -> view -> view.legalActions().get(0));
    List<Integer> seats = new ArrayList<>();
    Entrant keen =
        Entrant.of(
            "keen",
            random -> {
              Bot bot = RANDOM.newBot(random);
              return view -> {
                if (view.version() < 3) {
                  seats.add(view.viewer().orElseThrow().seat());
                }
                return bot.choose(view);
              };
            });
    Results results = tournament().entrants(keen, idle, idle).build().play(6);
    assertThat(seats).containsExactly(0, 1, 2, 0, 1, 2);
    assertThat(results.winsOfEntrant(0)).isEqualTo(6);
    assertThat(results.winRateOfSeat(2)).isEqualTo(Estimate.ofShare(2, 6));
    assertThat(
            tournament()
                .entrants(keen, idle, idle)
                .rotateSeats(false)
                .build()
                .play(3)
                .winsOfSeat(0))
        .isEqualTo(3);
  }

  @Test
  void aBotHearsEveryActionAsItsPlayerSawIt() {
    List<List<Event>> heard = new ArrayList<>();
    Bot listener =
        new Bot() {
          @Override
          public Action choose(PlayerView view) {
            return view.legalActions().get(0);
          }

          @Override
          public void observe(List<Event> events, PlayerView view) {
            assertThat(view.version()).isEqualTo(heard.size() + 1);
            heard.add(events);
          }
        };
    History game =
        tournament()
            .entrants(Entrant.of("ear", random -> listener), RANDOM, RANDOM)
            .build()
            .history(0);
    Player red = CONFIG.player("red");
    assertThat(heard)
        .isEqualTo(game.steps().stream().map(step -> step.seenBy(red)).toList())
        .isNotEqualTo(game.steps().stream().map(step -> step.list()).toList());
  }

  @Test
  void gamesAtALimitAreUnfinished() {
    assertThat(tournament().turnLimit(2).build().play(5).unfinished()).isEqualTo(5);
    assertThat(tournament().stepLimit(20).build().play(5).unfinished()).isEqualTo(5);
    assertThat(tournament().stepLimit(20).build().history(0).size()).isEqualTo(20);
  }

  @Test
  void progressCountsUp() {
    List<Long> progress = new ArrayList<>();
    tournament().threads(2).onProgress(progress::add).build().play(10, 14);
    assertThat(progress).containsExactly(1L, 2L, 3L, 4L);
  }

  private static BotException failureOf(Bot bot) {
    Tournament tournament =
        tournament().entrants(RANDOM, Entrant.of("bad", random -> bot), RANDOM).threads(3).build();
    return catchThrowableOfType(BotException.class, () -> tournament.play(3, 50));
  }

  @Test
  void aBotThatFailsIsReportedWithItsGame() {
    BotException illegal = failureOf(view -> EndTurn.of(view.viewer().orElseThrow()));
    assertThat(illegal).hasMessageContainingAll("game 3", "bad", "blue", "to roll for who starts");
    assertThat(List.of(illegal.game(), illegal.bot(), illegal.seat()))
        .isEqualTo(List.of(3L, "bad", 1));
    assertThat(GameRecord.parse(illegal.record()).state().awaited())
        .containsExactly(CONFIG.player("blue"));

    assertThat(failureOf(view -> null)).hasMessageContaining("no action");
    assertThat(failureOf(view -> Roll.of(CONFIG.player("red"))))
        .hasMessageContaining("not the view of red");
    AssertionError thrown = new AssertionError("oops");
    assertThat(
            failureOf(
                view -> {
                  throw thrown;
                }))
        .hasCause(thrown);
  }

  @Test
  void anInterruptCancelsTheRun() {
    Tournament endless = tournament().onProgress(n -> Thread.currentThread().interrupt()).build();
    assertThatThrownBy(() -> endless.play(Long.MAX_VALUE))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aRunThatIsStoppedHasTheResultsOfItsFirstGames() {
    AtomicLong played = new AtomicLong();
    Results results =
        tournament()
            .threads(3)
            .onProgress(played::set)
            .stopWhen(() -> played.get() >= 10)
            .build()
            .play(5, Long.MAX_VALUE);
    assertThat(results.games()).isBetween(10L, 12L);
    assertThat(results).isEqualTo(tournament().build().play(5, 5 + results.games()));
    assertThat(tournament().stopWhen(() -> true).build().play(9).games()).isZero();
  }

  @Test
  void aVariantThatFailsWhileABotLooksAheadIsNotTheBotsFault() {
    IllegalArgumentException thrown = new IllegalArgumentException("oops");
    thrown.addSuppressed(new VariantFault("faulty"));
    Entrant searcher =
        Entrant.of(
            "searcher",
            random ->
                view -> {
                  throw thrown;
                });
    assertThatThrownBy(() -> tournament().entrants(searcher, RANDOM, RANDOM).build().play(1))
        .isInstanceOf(IllegalStateException.class)
        .hasCause(thrown);
  }

  @Test
  void resultsTravelAsAMap() {
    Results results = tournament().build().play(5);
    assertThat(Results.fromMap(results.toMap())).isEqualTo(results);
    Map<String, Long> first = new HashMap<>(results.toMap());
    first.keySet().removeIf(key -> key.startsWith("faults-") || key.equals("shared-wins"));
    assertThat(Results.fromMap(first)).as("as 1.0.0 wrote them").isEqualTo(results);
    Map<String, Long> wrong = new HashMap<>(results.toMap());
    wrong.put("games", 4L);
    assertThatIllegalArgumentException().isThrownBy(() -> Results.fromMap(wrong));
    assertThatIllegalArgumentException().isThrownBy(() -> Results.fromMap(Map.of()));
  }

  @Test
  void refusesWhatCannotBePlayed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tournament().entrants(RANDOM))
        .withMessage("3 players need 3 bots, not 1");
    assertThatIllegalArgumentException().isThrownBy(() -> tournament().threads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> tournament().build().play(2, 1));
  }
}
