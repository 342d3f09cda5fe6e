package io.github.catanengine.checker;

import static io.github.catanengine.checker.Breaches.breaks;
import static io.github.catanengine.checker.HouseRule.allowed;
import static io.github.catanengine.checker.HouseRule.briefly;
import static io.github.catanengine.checker.HouseRule.byDefault;
import static io.github.catanengine.checker.HouseRule.picking;
import static io.github.catanengine.checker.HouseRule.pickingIn;
import static io.github.catanengine.checker.HouseRule.pickingZero;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.checker.HouseRule.Noted;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.events.RobberMoved;
import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Turns that do not end and hooks that do not return. */
class StandstillTest {
  private static final Phase VOTE = Phase.named("vote");

  private final AtomicBoolean released = new AtomicBoolean();

  @AfterEach
  void release() {
    released.set(true);
  }

  /** Takes no notice of an interrupt, as an endless loop would not. */
  private void hang() {
    while (!released.get()) {
      Thread.interrupted();
      LockSupport.parkNanos(10_000_000);
    }
  }

  @Test
  void aForgottenResume() {
    VariantChecker checker =
        byDefault(
            rules -> {
              pickingIn(VOTE, rules).does((table, pick) -> {});
              rules.on(CityBuilt.class, (table, city) -> table.interrupt(VOTE, table.players()));
            });

    assertThat(breaks(Law.TURNS_END, "stays in the phase vote and repeats pick", checker).message())
        .contains("table.resume");
  }

  @Test
  void anEndlessActionThatCrowdsOutTheGame() {
    breaks(
        Law.TURNS_END,
        "'pick' can be repeated for ever",
        byDefault(
            rules ->
                picking(rules, IntStream.range(0, 50).toArray())
                    .require(allowed((game, pick) -> pick.number() >= 0 && pick.number() < 50))
                    .does((table, pick) -> {})));
  }

  @Test
  void anEndlessActionThatLeavesRoomIsAWarning() {
    Variant idle = HouseRule.of(rules -> pickingZero(rules).does((table, pick) -> {}));

    assertThat(briefly(idle).games(1).verify().warnings())
        .contains("the action pick can be repeated for ever");
  }

  @Test
  void aLongChainThatEndsIsNeither() {
    StateKey<Integer> picks = StateKey.of("picks", Form.NUMBER);
    Variant patient =
        HouseRule.of(
            rules -> {
              rules.publicState(picks, 0);
              rules.publicEvent(Noted.CODEC).changes(picks, (count, noted) -> count + 1);
              rules.require(EndTurn.class, allowed((game, end) -> game.state(picks) == 300));
              pickingZero(rules)
                  .require(allowed((game, pick) -> game.state(picks) < 300))
                  .does((table, pick) -> table.emit(new Noted(1)));
            });

    assertThat(briefly(patient).games(1).verify().warnings()).isEmpty();
  }

  @Test
  void aHookThatNeverReturnsIsNamed() {
    VariantChecker checker =
        byDefault(rules -> rules.on(RobberMoved.class, (table, moved) -> hang()))
            .patience(Duration.ofMillis(500));

    CheckReport report = checker.run();

    assertThat(report.failures()).extracting(Failure::law).containsExactly(Law.HOOKS_RETURN);
    Failure failure = report.failures().get(0);
    assertThat(failure.message())
        .matches("the hook house on\\(RobberMoved\\) at StandstillTest.java:\\d+ has not.*");
    assertThat(failure.record()).containsPattern("# next: \\w+ robber");
    assertThat(checker.patience(Duration.ofMillis(50)).replay(failure.record()).map(Failure::law))
        .contains(Law.HOOKS_RETURN);
  }

  @Test
  void aDefinitionThatNeverReturns() {
    CheckReport report = byDefault(rules -> hang()).patience(Duration.ofMillis(100)).run();

    assertThat(report.failures()).extracting(Failure::law).containsExactly(Law.HOOKS_RETURN);
  }

  @Test
  void oneThreadTestsInvariantsOnTheCallers() {
    Thread caller = Thread.currentThread();

    CheckReport report =
        briefly().invariant("here", game -> Thread.currentThread().equals(caller)).run();

    assertThat(report.failures()).isEmpty();
  }

  @Test
  void anInterruptCancelsTheRun() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(briefly()::run).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
