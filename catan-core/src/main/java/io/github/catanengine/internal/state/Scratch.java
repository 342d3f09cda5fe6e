package io.github.catanengine.internal.state;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Topology;
import org.jspecify.annotations.Nullable;

/** What the rules note for themselves during one action. It is no part of a state's value. */
public final class Scratch {
  /** Stands for the price that the rules ask. */
  public static final long USUAL_PRICE = -1;

  /** A bundle for each seat, to calculate in. */
  public final long[] claims;

  /** The bundle that a variant has an action carried out for. */
  public long price = USUAL_PRICE;

  /** What chance has decided for the action, if variants have a say in its effect. */
  public @Nullable Outcome outcome;

  /** The step that the effect in progress answers or does. */
  public @Nullable Agenda task;

  /** The numbers that have produced, as bits, but for a roll that took the short way. */
  public int numbers;

  private @Nullable Branches branches;

  Scratch(int seats) {
    claims = new long[seats];
  }

  /** Returns room for a search on a board, with nothing cut. */
  public Branches branches(Topology places) {
    if (branches == null || !branches.fits(places)) {
      branches = new Branches(places);
    }
    return branches;
  }
}
