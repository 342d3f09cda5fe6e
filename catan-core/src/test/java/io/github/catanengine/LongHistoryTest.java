package io.github.catanengine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A history whose older steps are packed answers as a plain list of steps would. */
class LongHistoryTest {
  private final GameState start =
      GameState.start(GameConfig.builder().players("a", "b", "c").seed(1).build());
  private final List<Events> steps = new ArrayList<>();
  private final List<History> histories = new ArrayList<>(List.of(History.of(start)));
  private History longest = histories.get(0);

  @BeforeEach
  void play() {
    Random random = new Random(1);
    while (steps.size() < 3 * Stretch.LENGTH + 2) {
      GameState state = longest.state();
      Action action = state.legalActions().get(random.nextInt(state.legalActions().size()));
      Events step = random.nextBoolean() ? state.apply(action) : state.apply(action, random);
      steps.add(step);
      longest = longest.then(step);
      histories.add(longest);
    }
  }

  @Test
  void listsEveryStepAtEveryLength() {
    for (History history : histories) {
      List<Events> own = steps.subList(0, history.size());
      assertThat(history.actions()).isEqualTo(Lists.transform(own, Events::action));
      assertThat(history.outcomes()).isEqualTo(Lists.transform(own, Events::outcome));
    }
    assertThat(longest.steps()).isEqualTo(steps);
    assertThat(Lists.reverse(longest.steps())).isEqualTo(Lists.reverse(steps));
  }

  @Test
  void undoesAndJumpsToEveryStep() {
    History undone = longest;
    for (int size = steps.size() - 1; size >= 0; size--) {
      undone = undone.undo();
      assertThat(undone).isEqualTo(histories.get(size)).isEqualTo(longest.upTo(size));
      assertThat(undone.lastStep())
          .isEqualTo(size == 0 ? Optional.empty() : Optional.of(steps.get(size - 1)));
      assertThat(undone.then(steps.get(size))).isEqualTo(histories.get(size + 1));
    }
  }

  @Test
  void saysWhenAStepComesFromAReseededState() {
    GameState reseeded = longest.state().withSeed(2);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> longest.then(reseeded.apply(reseeded.legalActions().get(0))))
        .withMessageContaining("reseeded");
  }
}
