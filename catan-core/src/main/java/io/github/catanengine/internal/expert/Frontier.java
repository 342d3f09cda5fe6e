package io.github.catanengine.internal.expert;

import java.util.Arrays;

/** How many roads one player needs to each corner nearby, and the sites among those corners. */
final class Frontier {
  static final int FAR = 9;

  /** The search goes this many roads out, and further only while it has found too few sites. */
  private static final int NEAR = 2;

  private static final int ENOUGH_SITES = 3;

  /** The roads needed to each corner, or {@link #FAR}. */
  final byte[] distance;

  /** The roads needed to settle on each corner or next to it, or {@link #FAR}. */
  final byte[] claim;

  /** The last side on the way to each corner. */
  private final short[] via;

  /** The sites, the nearest first. */
  final int[] sites;

  Frontier(Pieces pieces, int seat) {
    Atlas atlas = pieces.atlas;
    distance = new byte[atlas.corners.size()];
    via = new short[distance.length];
    Arrays.fill(distance, (byte) FAR);
    claim = distance.clone();
    int[] queue = new int[distance.length];
    int queued = startFrom(pieces, seat, queue);
    int found = 0;
    for (int next = 0; next < queued; next++) {
      int corner = queue[next];
      if (pieces.isSite(seat, corner)) {
        queue[found++] = corner; // The front of the queue is done with.
      }
      if (distance[corner] >= (found < ENOUGH_SITES ? FAR - 1 : NEAR)) {
        continue;
      }
      for (int i = 0; i < atlas.sidesAt[corner].length; i++) {
        int side = atlas.sidesAt[corner][i];
        int end = atlas.neighbors[corner][i];
        if (distance[end] == FAR && pieces.isPassable(side) && !pieces.stops(seat, end)) {
          distance[end] = (byte) (distance[corner] + 1);
          via[end] = (short) side;
          queue[queued++] = end;
        }
      }
    }
    sites = Arrays.copyOf(queue, found);
    for (int i = found - 1; i >= 0; i--) {
      int site = sites[i];
      claim[site] = distance[site];
      for (int neighbor : atlas.neighbors[site]) {
        claim[neighbor] = distance[site];
      }
    }
  }

  private int startFrom(Pieces pieces, int seat, int[] queue) {
    int queued = 0;
    for (int side = 0; side < pieces.onSide.length; side++) {
      if (pieces.onSide[side] == seat) {
        for (int end : pieces.atlas.ends[side]) {
          if (distance[end] == FAR && !pieces.stops(seat, end)) {
            distance[end] = 0;
            queue[queued++] = end;
          }
        }
      }
    }
    for (int corner = 0; corner < distance.length; corner++) {
      if (pieces.hasBuilding(seat, corner) && distance[corner] == FAR) {
        distance[corner] = 0;
        queue[queued++] = corner;
      }
    }
    return queued;
  }

  int roadsToNearestSite() {
    return sites.length == 0 ? FAR : distance[sites[0]];
  }

  /** Returns the sides of a shortest way to a corner, in the order in which to build them. */
  int[] wayTo(Atlas atlas, int corner) {
    int[] way = new int[distance[corner]];
    int at = corner;
    for (int i = way.length - 1; i >= 0; i--) {
      way[i] = via[at];
      at = atlas.otherEnd(way[i], at);
    }
    return way;
  }
}
