package io.github.catanengine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import io.github.catanengine.GameConfig;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.VariantFault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class RefereeTest {
  private static final Entrant RANDOM = Entrant.random();
  private static final GameConfig CONFIG =
      GameConfig.builder()
          .players("red", "blue", "white")
          .option("victory-points", "4")
          .seed(7)
          .build();
  private static final Player RED = CONFIG.player("red");
  private static final Referee PATIENT = Referee.standard().withThinkingTime(Duration.ofHours(1));

  static Stream<Referee> referees() {
    return Stream.of(Referee.standard(), PATIENT);
  }

  private static Tournament.Builder with(Bot bot) {
    return Tournament.builder(CONFIG).entrants(Entrant.of("bad", random -> bot), RANDOM, RANDOM);
  }

  /** Plays the first listed action, and notes each call. */
  private static class Diarist implements Bot {
    final List<String> calls = new ArrayList<>();

    @Override
    public Action choose(PlayerView view) {
      calls.add("choose " + view.version());
      return view.legalActions().get(0);
    }

    @Override
    public void observe(List<Event> events, PlayerView view) {
      calls.add(events + " " + view.version());
    }

    @Override
    public void leaveTable() {
      calls.add("leave");
    }
  }

  @ParameterizedTest
  @MethodSource("referees")
  void aGoodBotNoticesNothing(Referee referee) {
    Diarist free = new Diarist();
    Diarist watched = new Diarist();
    assertThat(with(watched).referee(referee.withOfferLimit(0)).build().history(0))
        .isEqualTo(with(free).build().history(0));
    assertThat(watched.calls).isEqualTo(free.calls).endsWith("leave").containsOnlyOnce("leave");
  }

  @ParameterizedTest
  @MethodSource("referees")
  void aBadBotResignsAndTheOthersPlayOn(Referee referee) {
    Error unfinished = new Error("to do\nlater");
    Bot throwing =
        view -> {
          throw unfinished;
        };
    Bot deaf =
        new Diarist() {
          @Override
          public void observe(List<Event> events, PlayerView view) {
            throw new ForfeitException("cannot hear");
          }
        };
    assertThat(faultOf(with(throwing), referee).cause()).contains(unfinished);
    assertThat(faultOf(with(throwing), referee))
        .hasToString("bad, playing red at step 0, threw java.lang.Error: to do\\u000Alater");
    assertThat(faultOf(with(deaf), referee).deed()).isEqualTo("cannot hear");
    assertThat(faultOf(with(view -> null), referee).deed()).isEqualTo("chose no action");
    assertThat(faultOf(with(view -> EndTurn.of(RED)), referee).deed()).contains("to roll for");
    assertThat(faultOf(with(null), referee).deed()).contains("the maker returned no bot");
  }

  private static BotFault faultOf(Tournament.Builder tournament, Referee referee) {
    GameReport game = tournament.referee(referee).build().report(0);
    assertThat(game.history().actions()).contains(Resign.of(RED));
    assertThat(game.history().state().winners()).isNotEmpty().doesNotContain(RED);
    assertThat(game.faults()).hasSize(1);
    return game.faults().get(0);
  }

  @Test
  void reportsAndResultsSayWhoSatWhereAndWhoFailed() {
    List<GameReport> games = new ArrayList<>();
    Results results =
        with(view -> null).referee(Referee.standard()).onReport(games::add).build().play(3);

    assertThat(List.of(results.faultsOfEntrant(0), results.faultsOfEntrant(1)))
        .containsExactly(3L, 0L);
    assertThat(results.unfinished()).isZero();
    assertThat(Results.fromMap(results.toMap())).isEqualTo(results);
    GameReport second = games.get(1);
    assertThat(second.seating()).map(Entrant::name).containsExactly("random", "bad", "random");
    String record = GameRecord.write(second.history(), second.notes());
    assertThat(record).contains("\n# blue is played by bad\n", "\n# bad, playing blue at step 1, ");
    assertThat(GameRecord.parse(record)).isEqualTo(second.history());
    List<String> odd = List.of("x\nred resign", "y".repeat(20_000));
    assertThat(GameRecord.parse(GameRecord.write(second.history(), odd)))
        .isEqualTo(second.history());
  }

  @ParameterizedTest
  @MethodSource("referees")
  void aVariantsFaultStillEndsTheRun(Referee referee) {
    RuntimeException thrown = new IllegalArgumentException("oops");
    thrown.addSuppressed(new VariantFault("faulty"));
    Bot searcher =
        view -> {
          throw thrown;
        };
    assertThatThrownBy(() -> with(searcher).referee(referee).build().play(1)).hasCause(thrown);
  }

  @Test
  void botsLeaveAGameThatIsBrokenOff() {
    Diarist good = new Diarist();
    Tournament.Builder tournament =
        Tournament.builder(CONFIG)
            .entrants(Entrant.of("good", r -> good), Entrant.of("bad", r -> view -> null), RANDOM);
    assertThatThrownBy(() -> tournament.build().play(1)).isInstanceOf(BotException.class);
    assertThat(good.calls).endsWith("leave");
  }

  @Test
  void aBotThatHangsIsInterrupted() {
    Bot sleeper =
        view -> {
          try {
            new CountDownLatch(1).await();
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
          return view.legalActions().get(0);
        };
    Referee hasty = Referee.standard().withThinkingTime(Duration.ofMillis(20));
    assertThat(faultOf(with(sleeper), hasty).deed()).isEqualTo("took more than 0.02 s");
  }

  @Test
  void botsThatIgnoreInterruptsDoNotPileUp() {
    CountDownLatch release = new CountDownLatch(1);
    AtomicInteger stuck = new AtomicInteger();
    Entrant stubborn =
        Entrant.of(
            "stubborn",
            random -> {
              stuck.incrementAndGet();
              Uninterruptibles.awaitUninterruptibly(release);
              return RANDOM.newBot(random);
            });
    Clock clock = new Clock(Duration.ofMillis(10), Duration.ofMillis(10));
    PlayerView view = Tournament.builder(CONFIG).build().history(0).start().view(RED);
    List<BotFault> faults = new ArrayList<>();
    try {
      for (int i = 0; i < 10 || stuck.get() < 3; i++) {
        playOnce(clock, stubborn, view, faults);
      }
      playOnce(clock, stubborn, view, faults);
      assertThat(stuck).hasValue(3);
      assertThat(faults).last().asString().contains("is still thinking in 3 earlier games");
    } finally {
      release.countDown();
    }
    while (stuck.get() == 3) {
      playOnce(clock, stubborn, view, faults);
    }
  }

  private static void playOnce(Clock clock, Entrant bot, PlayerView view, List<BotFault> faults) {
    OfferLimit any = new OfferLimit(OptionalInt.empty());
    Bot seated =
        new RefereedBot("bad", RED, () -> clock.time(bot, new Random(1)), any, faults::add);
    seated.choose(view);
    seated.leaveTable();
  }

  /** Declines all offers, and would offer a card for so many others rather than end its turn. */
  private static Bot pest(IntSupplier price) {
    return view -> {
      Action plain = view.defaultAction().orElseThrow();
      if (!(plain instanceof EndTurn) || view.hand().isEmpty()) {
        return plain;
      }
      Resource given = view.hand().kinds().iterator().next();
      Resource wanted = given.equals(Resource.ORE) ? Resource.WOOL : Resource.ORE;
      return Offer.of(plain.player(), Cards.of(given), Cards.of(price.getAsInt(), wanted));
    };
  }

  private static GameReport threeRoundsWith(Bot pest, Referee referee) {
    Entrant aloof = Entrant.of("aloof", random -> view -> view.defaultAction().orElseThrow());
    return Tournament.builder(CONFIG)
        .entrants(Entrant.of("pest", random -> pest), aloof, aloof)
        .referee(referee)
        .turnLimit(9)
        .stepLimit(300)
        .build()
        .report(0);
  }

  @Test
  void aDeclinedOfferIsNotPutAgainInThatTurn() {
    GameReport game = threeRoundsWith(pest(() -> 1), Referee.standard().withOfferLimit(20));
    assertThat(game.history().actions()).filteredOn(Offer.class::isInstance).hasSize(3);
    assertThat(game.history().actions()).filteredOn(Decline.class::isInstance).hasSize(6);
    assertThat(game.faults()).singleElement().asString().contains("repeated an offer that nobody");
    assertThat(threeRoundsWith(pest(() -> 1), Referee.standard()).history().size()).isEqualTo(300);
  }

  @Test
  void offersAreCountedAfreshInEachTurn() {
    AtomicInteger offers = new AtomicInteger();
    Bot pest = pest(() -> 1 + offers.getAndIncrement() % 5);
    GameReport game = threeRoundsWith(pest, Referee.standard().withOfferLimit(4));
    assertThat(game.history().actions()).filteredOn(Offer.class::isInstance).hasSize(12);
    assertThat(game.faults()).singleElement().asString().endsWith("limit of 4 offers in a turn");
  }
}
