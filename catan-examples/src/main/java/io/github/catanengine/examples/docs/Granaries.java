package io.github.catanengine.examples.docs;

import io.github.catanengine.board.Piece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;

// snippet granaries
/** Each city lets its owner keep more cards on a 7. */
public final class Granaries extends Variant {
  private static final Setting<Integer> CARDS =
      Setting.number("cards", 2, 1, 5, "how many more cards a city keeps safe");

  private Granaries(Settings settings) {
    super(settings);
  }

  @Override
  public void define(Rules rules) {
    int cards = settings().get(CARDS);
    rules.discardLimit((game, player, usual) -> usual + cards * cities(game, player));
  }

  private static int cities(Game game, Player player) {
    return game.survey().corners(player, Piece.CITY).size();
  }

  /** Declares the name and the settings. */
  public static final class Factory extends VariantFactory {
    /** Is called by the service loader. */
    public Factory() {
      super("granaries", "Each city raises its owner's discard limit.", Granaries::new, CARDS);
    }
  }
}
// end snippet
