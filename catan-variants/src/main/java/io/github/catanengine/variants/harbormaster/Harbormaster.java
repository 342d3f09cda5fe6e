package io.github.catanengine.variants.harbormaster;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;

/** {@code harbormaster}: an award for building on harbors, and one more point needed to win. */
public final class Harbormaster extends Variant {
  /**
   * Two points for a count of at least three on harbors, where a settlement counts 1 and a city 2.
   */
  public static final Award AWARD = Award.of("harbormaster", 2, 3);

  private Harbormaster(Settings settings) {
    super(settings);
  }

  /** Returns the variant, which has no settings. */
  public static Harbormaster standard() {
    return new Harbormaster(new Factory().defaults());
  }

  /**
   * Returns a player's count toward the award. A building counts once, however many harbors it has.
   */
  public static int count(PublicGame game, Player player) {
    return count(game, player, harborCorners(game.board()));
  }

  @Override
  public void define(Rules rules) {
    List<Corner> corners = harborCorners(rules.board());
    rules.pieceAward(AWARD, (game, player) -> count(game, player, corners));
    rules.winningScore((game, player, usual) -> usual + 1);
  }

  private static List<Corner> harborCorners(Board board) {
    return board.harbors().keySet().stream()
        .flatMap(side -> side.corners().stream())
        .distinct()
        .toList();
  }

  private static int count(PublicGame game, Player player, List<Corner> corners) {
    int count = 0;
    for (Corner corner : corners) {
      PlacedPiece placed = game.pieceAt(corner).orElse(null);
      if (placed != null && placed.owner().equals(player)) {
        count += placed.piece().points();
      }
    }
    return count;
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name. */
    public Factory() {
      super(
          "harbormaster",
          "Leading on harbors is worth 2 points, and it takes 1 point more to win.",
          Harbormaster::new);
    }
  }
}
