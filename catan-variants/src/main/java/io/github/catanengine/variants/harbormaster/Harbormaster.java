package io.github.catanengine.variants.harbormaster;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;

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
    Survey survey = game.survey();
    Places<Corner> onHarbors = survey.of(game.board().harbors().keySet()).corners();
    int count = 0;
    for (Corner corner : onHarbors.and(survey.corners(player))) {
      count += game.pieceAt(corner).orElseThrow().piece().points();
    }
    return count;
  }

  @Override
  public void define(Rules rules) {
    rules.pieceAward(AWARD, Harbormaster::count);
    rules.addToWinningScore(1);
  }

  @Override
  public boolean isShareable() {
    return true;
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
