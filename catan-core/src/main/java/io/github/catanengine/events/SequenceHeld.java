package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The game's sequence of steps stopped at another point than before, or is no longer held up. */
@Value.Immutable
@ValueStyle
public abstract class SequenceHeld implements Event, Worded {
  private static final Wording WORDING = Wording.of("sequence-held", "next comes {step}");
  private static final Wording GOES_ON = Wording.of("sequence-held.goes-on", "the game goes on");
  private static final Wording PRODUCTION =
      Wording.of("sequence-held.production", "next comes production");

  SequenceHeld() {}

  /** Returns the event. */
  public static SequenceHeld of(
      Optional<Step> next,
      Optional<Step> following,
      List<Integer> due,
      List<Integer> produced,
      List<Player> paid) {
    return ImmutableSequenceHeld.of(next, following, due, produced, paid);
  }

  /** Returns the step with which it will go on, if it is held up. */
  public abstract Optional<Step> next();

  /** Returns the step that is next to follow the production in progress, if any. */
  public abstract Optional<Step> following();

  /** Returns the numbers that have yet to produce. */
  public abstract List<Integer> due();

  /** Returns the numbers of the production in progress. */
  public abstract List<Integer> produced();

  /** Returns who has had a card from that production. */
  public abstract List<Player> paid();

  @Override
  public final Sentence sentence() {
    return following()
        .or(this::next)
        .map(WORDING::with)
        .orElseGet(() -> (due().isEmpty() ? GOES_ON : PRODUCTION).with());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
