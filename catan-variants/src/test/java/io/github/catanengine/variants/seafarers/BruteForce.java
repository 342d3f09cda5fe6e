package io.github.catanengine.variants.seafarers;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The rules about lines and trails, by trying every way. */
final class BruteForce {
  private BruteForce() {}

  static List<Side> sides(PublicGame game, Player player, Predicate<Piece> kind) {
    return game.pieces().stream()
        .filter(one -> one.owner().equals(player) && kind.test(one.piece()))
        .map(one -> (Side) one.place())
        .toList();
  }

  static Set<Corner> buildings(PublicGame game, Player player) {
    return game.pieces().stream()
        .filter(one -> one.owner().equals(player) && one.piece().isBuilding())
        .map(one -> (Corner) one.place())
        .collect(toImmutableSet());
  }

  private static Corner across(Side side, Corner from) {
    return side.corners().get(side.corners().get(0).equals(from) ? 1 : 0);
  }

  /** Shows a visitor every line and ring that goes on from a line, as its sides and corners. */
  private static void walk(
      Collection<Side> ships,
      List<Side> sides,
      List<Corner> corners,
      BiConsumer<List<Side>, List<Corner>> visitor) {
    Corner at = Iterables.getLast(corners);
    for (Side ship : ships) {
      if (!sides.contains(ship)
          && ship.corners().contains(at)
          && corners.indexOf(across(ship, at)) <= 0) {
        List<Side> longer = ImmutableList.<Side>builder().addAll(sides).add(ship).build();
        List<Corner> passed =
            ImmutableList.<Corner>builder().addAll(corners).add(across(ship, at)).build();
        visitor.accept(longer, passed);
        if (!corners.contains(across(ship, at))) {
          walk(ships, longer, passed, visitor);
        }
      }
    }
  }

  static Set<Side> onLines(Collection<Side> ships, Set<Corner> from, Set<Corner> to) {
    Set<Side> found = new HashSet<>();
    for (Corner start : from) {
      walk(
          ships,
          List.of(),
          List.of(start),
          (sides, corners) -> {
            if (!Iterables.getLast(corners).equals(start)
                && to.contains(Iterables.getLast(corners))) {
              found.addAll(sides);
            }
          });
    }
    return found;
  }

  static Set<Side> open(Collection<Side> ships, Set<Corner> posts) {
    Set<Side> open = new HashSet<>();
    for (Side ship : ships) {
      for (Corner end : ship.corners()) {
        if (!posts.contains(end)
            && ships.stream().filter(other -> other.corners().contains(end)).count() == 1) {
          open.add(ship);
        }
        walk(
            ships,
            List.of(ship),
            List.of(end, across(ship, end)),
            (sides, corners) -> {
              Set<Corner> onRing = Sets.intersection(Set.copyOf(corners), posts);
              if (Iterables.getLast(corners).equals(end)
                  && onRing.size() <= 1
                  && ship.corners().containsAll(onRing)) {
                open.add(ship);
              }
            });
      }
    }
    return Sets.difference(open, onLines(ships, posts, posts));
  }

  static int tradeRoute(PublicGame game, Player player) {
    List<Side> pieces = sides(game, player, Piece::isRoute);
    return pieces.stream()
        .flatMap(first -> first.corners().stream().map(end -> trail(game, pieces, first, end)))
        .max(Integer::compare)
        .orElse(0);
  }

  private static int trail(PublicGame game, List<Side> unused, Side side, Corner at) {
    PlacedPiece piece = game.pieceAt(side).orElseThrow();
    Optional<Player> host = game.pieceAt(at).map(PlacedPiece::owner);
    List<Side> left = unused.stream().filter(other -> !other.equals(side)).toList();
    int longest = 0;
    for (Side next : left) {
      boolean alike = game.pieceAt(next).orElseThrow().piece().equals(piece.piece());
      if (next.corners().contains(at) && host.map(piece.owner()::equals).orElse(alike)) {
        longest = Math.max(longest, trail(game, left, next, across(next, at)));
      }
    }
    return 1 + longest;
  }
}
