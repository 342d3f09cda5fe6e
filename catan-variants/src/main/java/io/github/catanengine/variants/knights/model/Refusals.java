package io.github.catanengine.variants.knights.model;

import io.github.catanengine.actions.Refusal;

/** The codes with which Cities &amp; Knights refuses an action, besides the base game's. */
public final class Refusals {
  /** The player has no city there, or none that will do. */
  public static final Refusal.Code NO_CITY = Refusal.Code.named("no-city");

  /** The player has no knight there. */
  public static final Refusal.Code NO_KNIGHT = Refusal.Code.named("no-knight");

  /** The knight is inactive, or was activated in this turn. */
  public static final Refusal.Code KNIGHT_NOT_READY = Refusal.Code.named("knight-not-ready");

  /** The knight is active already. */
  public static final Refusal.Code ALREADY_ACTIVE = Refusal.Code.named("already-active");

  /** The knight was promoted in this turn. */
  public static final Refusal.Code ALREADY_PROMOTED = Refusal.Code.named("already-promoted");

  /** The knight or the area can rise no further, or not without an ability. */
  public static final Refusal.Code TOP_LEVEL = Refusal.Code.named("top-level");

  /** The barbarians have not attacked yet, so the robber stays where it is. */
  public static final Refusal.Code ROBBER_IDLE = Refusal.Code.named("robber-idle");

  /** A reduced city must be upgraded before any other settlement. */
  public static final Refusal.Code REDUCED_FIRST = Refusal.Code.named("reduced-first");

  /** The player holds too many progress cards to end the turn, or too few to discard one. */
  public static final Refusal.Code HAND_LIMIT = Refusal.Code.named("hand-limit");

  /**
   * The step is about another deck, or the progress card cannot be used on that place or player.
   */
  public static final Refusal.Code WRONG_TARGET = Refusal.Code.named("wrong-target");

  /** The progress card would plainly do nothing. */
  public static final Refusal.Code NO_EFFECT = Refusal.Code.named("no-effect");

  private Refusals() {}
}
