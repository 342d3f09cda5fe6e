package io.github.catanengine;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.fixtures.Scene;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
  private final History three =
      Scene.of("has red development knight; turn red")
          .play("red roll -> 1 1; red knight; red robber a1")
          .history();

  @Test
  void undoAndSteppingReturnToEarlierStates() {
    assertThat(three.size()).isEqualTo(3);
    assertThat(three.undo())
        .isEqualTo(three.upTo(2))
        .hasSameHashCodeAs(three.upTo(2))
        .isNotEqualTo(three);
    assertThat(three.upTo(0).state()).isEqualTo(three.start());
    assertThat(three.steps())
        .map(step -> step.action().toString())
        .containsExactly("red roll", "red knight", "red robber a1");
    assertThatIllegalStateException().isThrownBy(() -> three.upTo(0).undo());
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> three.upTo(4));
  }

  @Test
  void aBranchLeavesTheTrunkAndAStepIsRedoneOnlyFromItsOwnState() {
    History branch = three.upTo(1).apply(EndTurn.of(RED));
    assertThat(branch.state().currentPlayer()).isEqualTo(BLUE);
    Events last = three.lastStep().orElseThrow();
    assertThat(three.undo().then(last)).isEqualTo(three);
    assertThatIllegalArgumentException().isThrownBy(() -> branch.then(last));
  }

  @Test
  void anUndoRevealsSecretsAfterChanceOrAPlayedCard() {
    assertThat(IntStream.rangeClosed(0, 3).mapToObj(size -> three.upTo(size).undoRevealsSecrets()))
        .containsExactly(false, true, true, false);
  }
}
