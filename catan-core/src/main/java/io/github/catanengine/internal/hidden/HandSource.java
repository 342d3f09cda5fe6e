package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.state.State;
import java.util.random.RandomGenerator;

/** A probability for each way in which the resource cards may lie in the hands. */
public interface HandSource {
  /** Picks one, and writes it into a copy of the stand-in. */
  void deal(State s, RandomGenerator random);
}
