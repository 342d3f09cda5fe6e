package io.github.catanengine;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.HouseRule.Act;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionsTest {
  private static final String HANDS =
      "has red cards 8 wool; has blue cards 8 ore; has white cards 8 ore; ";
  private static final Step VOTE = Step.named("vote");

  private static boolean passes(Scene scene, String line, int version) {
    Optional<Refusal> refusal = scene.history().checkVersion(scene.action(line), version);
    refusal.ifPresent(stale -> assertThat(stale.code()).isEqualTo(Refusal.Code.STALE));
    return refusal.isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "blue discard 4 ore, white discard 4 ore, true",
    "blue discard 1 ore; red discard 4 wool; blue discard 3 ore, white discard 1 ore, true",
    "blue discard 1 ore, blue discard 1 ore, false",
    "blue discard 1 ore; white discard 1 ore, blue discard 1 ore, false",
    "blue discard 1 ore, orange discard 1 ore, false"
  })
  void discardsAreSimultaneous(String since, String late, boolean passes) {
    Scene scene = Scene.of(HANDS + "turn red").play("red roll -> 3 4").play(since);
    assertThat(passes(scene, late, 1)).isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({
    "blue accept red, white accept red, true",
    "blue decline red, white offer 1 ore for 2 wool, true",
    "blue offer 1 ore for 2 wool, red end, true",
    "blue decline red; white decline red; orange decline red, red bank wool for ore, true",
    "blue accept red, blue accept red, false",
    "red offer 1 wool for 3 ore, blue accept red, false",
    "red offer 1 wool for 3 ore, blue decline red, false",
    "red offer 1 wool for 3 ore, blue offer 1 ore for 2 wool, false",
    "red withdraw; red offer 1 wool for 1 ore, blue accept red, false",
    "blue offer 1 ore for 2 wool, red accept blue, false",
    "blue accept red; red accept blue, white offer 1 ore for 2 wool, false",
    "red bank wool for ore, blue offer 1 ore for 2 wool, false",
    "red end, blue roll, false"
  })
  void answersAreSimultaneous(String since, String late, boolean passes) {
    Scene scene = Scene.of(HANDS + "turn red rolled").play("red offer 1 wool for 1 ore");
    assertThat(passes(scene.play(since), late, 1)).isEqualTo(passes);
  }

  @Test
  void aTradeOvertakesItsMakersNextOffer() {
    Scene scene =
        Scene.of(HANDS + "turn red rolled")
            .play("red offer 1 wool for 1 ore to blue; blue accept red");
    assertThat(passes(scene, "red offer 2 wool for 1 ore to blue", 1)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"-2147483648, false", "-1, false", "0, false", "1, true", "2, false"})
  void versionsOutsideTheHistoryAreStale(int version, boolean passes) {
    Scene scene = Scene.of(HANDS + "turn red rolled").play("red bank wool for ore");
    assertThat(passes(scene, "red end", version)).isEqualTo(passes);
    assertThat(History.of(scene.game()).checkVersion(scene.action("red end"), version).isEmpty())
        .isEqualTo(passes);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aVariantsStepIsSimultaneousIfItAwaitsSeveral(boolean atOnce) {
    List<Player> voters = List.of(BLUE, WHITE);
    List<Task> tasks =
        atOnce
            ? List.of(Task.of(VOTE, voters, Optional.empty(), 0))
            : voters.stream().map(voter -> Task.of(VOTE, voter)).toList();
    Variant vote =
        HouseRule.of(
            rules -> {
              rules.on(DiceRolled.class, (table, rolled) -> table.schedule(tasks));
              rules
                  .action(Act.CODEC)
                  .answers(VOTE)
                  .listed(player -> List.of(new Act(player, 0)))
                  .does((table, act) -> {});
            });
    Scene scene = Scene.of("turn red", vote).play("red roll -> 1 1; blue act 0");
    assertThat(passes(scene, "white act 0", 1)).isEqualTo(atOnce);
    assertThat(passes(scene, "blue act 0", 1)).isFalse();
  }
}
