package io.github.catanengine.internal.expert;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pieces on the board, and all that follows from them for each seat. */
final class Layout {
  final Pieces pieces;
  final Estate[] estates;
  final Frontier[] frontiers;
  final Trail[] trails;
  private final @Nullable Description[] descriptions;

  // The same pieces are planned again and again, for as long as nobody builds.
  private final Map<Addition, Layout> sequels = new HashMap<>();
  private @Nullable Layout seenByAll;

  private record Addition(int seat, int place, boolean isRoad) {}

  /** Takes the bank's rates by seat. */
  Layout(Pieces pieces, int[][] rates) {
    this(pieces, new Estate[rates.length], new Frontier[rates.length], new Trail[rates.length]);
    Arrays.setAll(estates, seat -> new Estate(pieces, seat, rates[seat]));
    Arrays.setAll(frontiers, seat -> new Frontier(pieces, seat));
    Arrays.setAll(trails, seat -> new Trail(pieces, seat));
  }

  private Layout(Pieces pieces, Estate[] estates, Frontier[] frontiers, Trail[] trails) {
    this.pieces = pieces;
    this.estates = estates;
    this.frontiers = frontiers;
    this.trails = trails;
    descriptions = new Description[estates.length];
  }

  private Layout with(Pieces changed) {
    return new Layout(changed, estates.clone(), frontiers.clone(), trails.clone());
  }

  /** Adds a road. The other seats do not notice until {@link #seenByAll}. */
  Layout withRoad(int seat, int side) {
    return sequels.computeIfAbsent(new Addition(seat, side, true), unused -> addRoad(seat, side));
  }

  private Layout addRoad(int seat, int side) {
    Layout next = with(pieces.withRoad(seat, side));
    next.frontiers[seat] = new Frontier(next.pieces, seat);
    next.trails[seat] = new Trail(next.pieces, seat);
    return next;
  }

  /** Adds a settlement or makes one a city. The others do not notice until {@link #seenByAll}. */
  Layout withBuilding(int seat, int corner) {
    return sequels.computeIfAbsent(
        new Addition(seat, corner, false), unused -> addBuilding(seat, corner));
  }

  private Layout addBuilding(int seat, int corner) {
    Layout next = with(pieces.withBuilding(seat, corner));
    next.estates[seat] =
        new Estate(next.pieces, seat, estates[seat].ratesWith(pieces.land, corner));
    if (pieces.onCorner[corner] == Pieces.NOBODY) {
      next.frontiers[seat] = new Frontier(next.pieces, seat);
    }
    return next;
  }

  /** Returns this with the others' ways and trails measured again after one seat has built. */
  Layout seenByAll(int builder) {
    if (seenByAll == null) {
      seenByAll = measureOthers(builder);
    }
    return seenByAll;
  }

  private Layout measureOthers(int builder) {
    Layout next = with(pieces);
    for (int seat = 0; seat < estates.length; seat++) {
      if (seat != builder) {
        next.frontiers[seat] = new Frontier(pieces, seat);
        if (meets(builder, seat)) {
          next.trails[seat] = new Trail(pieces, seat);
        }
      }
    }
    return next;
  }

  private boolean meets(int builder, int seat) {
    for (int corner = 0; corner < pieces.onCorner.length; corner++) {
      if (frontiers[builder].distance[corner] == 0 && frontiers[seat].distance[corner] <= 1) {
        return true;
      }
    }
    return false;
  }

  /** Returns the features that the pieces alone decide. */
  Description describe(int seat) {
    Description known = descriptions[seat];
    if (known == null) {
      known = BoardFeatures.of(this, seat);
      descriptions[seat] = known;
    }
    return known;
  }
}
