package io.github.catanengine.internal.position;

/**
 * Why no game could be in some state.
 *
 * @param index the seat, award or offer, for parts of which there are several
 */
public record Flaw(Part part, int index, String reason) {
  /** Where a flaw lies. */
  public enum Part {
    CONTENDERS,
    DRAFT,
    TURN,
    SEQUENCE,
    PHASE,
    WINNER,
    ROBBER,
    PIECES,
    AWARD,
    OFFER,
    PLAYER,
    PLAYED,
    DISCARDS,
    ROAD_LENGTH,
    VARIANT_STATE,
    INVARIANT
  }
}
