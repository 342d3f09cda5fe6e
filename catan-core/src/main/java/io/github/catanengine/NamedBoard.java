package io.github.catanengine;

/** A way of laying out the board that has a name. Later releases may add constants. */
public enum NamedBoard {
  /** Shuffled terrain and harbors, with the tokens in letter order. */
  VARIABLE,
  /** Tokens shuffled too, with no 6 or 8 beside another. */
  RANDOM,
  /** The rulebook's fixed layout. */
  BEGINNER
}
