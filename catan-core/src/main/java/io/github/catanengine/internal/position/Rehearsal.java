package io.github.catanengine.internal.position;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.rules.Engine;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Tries a restored game's variants on it. Only they know what their state means, so the test is
 * that they can go on: with each listed action, and to the end of any interruption or set-up.
 */
public final class Rehearsal {
  private static final int MOST_STEPS = 200;

  private Rehearsal() {}

  /** Returns why a state that never changes cannot be played on, if that shows. */
  public static Optional<Flaw> check(State frozen) {
    if (!frozen.rules().hasVariants) {
      return Optional.empty();
    }
    try {
      return run(frozen);
    } catch (RuntimeException e) {
      String cause = Objects.requireNonNullElse(e.getMessage(), e.toString());
      return Optional.of(
          new Flaw(Flaw.Part.VARIANT_STATE, 0, "the variants cannot play on from here: " + cause));
    }
  }

  /** Rehearses as {@link #check} does, but lets through what a variant throws. */
  @CanIgnoreReturnValue
  public static Optional<Flaw> run(State frozen) {
    State s = State.copyOf(frozen);
    s.reseed(frozen.seed().orElse(0));
    for (int seat = 0; seat < s.rules().seats; seat++) {
      Moves moves = LegalMoves.of(s, seat);
      for (int i = 0; i < moves.size(); i++) {
        Engine.after(s, s.rules().catalogue.action(seat, moves.get(i)), State.NONE);
      }
    }
    return playOut(s);
  }

  private static Optional<Flaw> playOut(State from) {
    RandomGenerator random = SeededRandom.of(0, "rehearsal");
    State s = from;
    for (int step = 0; step < MOST_STEPS && (s.isSettingUp() || s.agenda() != null); step++) {
      Moves moves = LegalMoves.of(s, s.actor());
      if (moves.size() == 0) {
        return Soundness.isStuck(s)
            ? Optional.of(
                new Flaw(
                    Flaw.Part.PHASE,
                    0,
                    "it leads to "
                        + s.rules().hooks.phases.get(s.phase())
                        + ", in which nobody can act"))
            : Optional.empty();
      }
      s =
          Engine.after(
              s,
              s.rules().catalogue.action(s.actor(), moves.get(random.nextInt(moves.size()))),
              State.NONE);
    }
    return Optional.empty();
  }
}
