package io.github.catanengine.model;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import org.immutables.value.Value;

/**
 * A named part of the game's course, which may wait for players or for chance. Equal by name.
 *
 * <p>The base game runs through {@link #OPENING_ROLL} and {@link #DRAFT} once, and then through
 * {@link #TURN}, {@link #DICE}, {@link #PRODUCTION} or {@link #SEVEN}, and {@link #MAIN} again and
 * again. Variants put steps of their own between those, or schedule them as {@link Task}s.
 */
@Value.Immutable
@ValueStyle
public abstract class Step {
  /** The roll for who starts. If it is skipped, the first seat starts. */
  public static final Step OPENING_ROLL = named("opening-roll");

  /** The starting pieces, {@link Round} by round. */
  public static final Step DRAFT = named("draft");

  /** A turn begins. What is put before this step happens once, after the draft. */
  public static final Step TURN = named("turn");

  /** The turn's roll. An extra turn goes from its beginning straight to {@link #MAIN}. */
  public static final Step DICE = named("dice");

  /**
   * The hexes pay. What is put before this step also comes before a 7. What is put after it follows
   * every production, and so no 7.
   */
  public static final Step PRODUCTION = named("production");

  /** The discards and the robber of a 7. What is put after this step follows any roll. */
  public static final Step SEVEN = named("seven");

  /** Trading and building, until the turn is ended. */
  public static final Step MAIN = named("main");

  /** The robber's move, whenever it is due. */
  public static final Step ROBBER = named("robber");

  /** A free road, whenever one is due: in the set-up too. */
  public static final Step FREE_ROAD = named("free-road");

  Step() {}

  /**
   * Returns the step of that name.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static Step named(String name) {
    return ImmutableStep.of(Words.checkName(name));
  }

  /** Returns the name that JSON uses. */
  public abstract String name();

  /** Returns the phase in which a game is while it waits for a variant's step. */
  @Value.Derived
  @Value.Auxiliary
  public Phase phase() {
    return Phase.named(name());
  }

  @Override
  public final String toString() {
    return name();
  }
}
