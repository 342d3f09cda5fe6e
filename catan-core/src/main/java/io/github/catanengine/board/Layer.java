package io.github.catanengine.board;

/** What can lie face down on a board. Later releases may add constants. */
public enum Layer {
  /** A hex of land, with its number token. */
  TERRAIN,
  /** A hex's number token. */
  TOKEN,
  /** The harbor on a side. */
  HARBOR
}
