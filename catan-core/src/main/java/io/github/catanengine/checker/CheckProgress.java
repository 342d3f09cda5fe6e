package io.github.catanengine.checker;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import org.immutables.value.Value;

/** How far a run of the checker has come. Only this library extends it. */
@Value.Immutable
@ValueStyle
@SuppressWarnings("exports") // Immutables is needed only to compile this class.
public abstract class CheckProgress {
  /** What a run is doing. Later releases may add stages. */
  public enum Stage {
    /** It checks the laws in games. */
    CHECKING,
    /** It plays games to compare the variants with the base game. */
    COMPARING,
    /** It looks for short records of the failures. */
    SHRINKING
  }

  CheckProgress() {}

  /** Returns what the run is doing. */
  public abstract Stage stage();

  /** Returns how many of the stage's games are done. */
  public abstract long done();

  /** Returns how many games the stage has, unless a failure ends it early. */
  public abstract long total();

  /** Returns the form {@code checking: 12 of 40 games}. */
  @Override
  public final String toString() {
    return Words.of(stage()) + ": " + done() + " of " + Words.count(total(), "game");
  }
}
