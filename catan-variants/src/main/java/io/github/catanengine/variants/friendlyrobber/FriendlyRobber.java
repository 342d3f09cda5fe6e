package io.github.catanengine.variants.friendlyrobber;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.Set;

/** {@code friendly-robber}: the robber spares everybody who shows 2 points or fewer. */
public final class FriendlyRobber extends Variant {
  private FriendlyRobber(Settings settings) {
    super(settings);
  }

  /** Returns the variant, which has no settings. */
  public static FriendlyRobber standard() {
    return new FriendlyRobber(new Factory().defaults());
  }

  @Override
  public void define(Rules rules) {
    Set<Hex> deserts = Set.copyOf(rules.board().hexesOf(Terrain.DESERT));
    rules.robberHexes(
        (game, usual) -> {
          Set<Hex> open =
              Sets.filter(
                  usual, hex -> !Iterables.any(game.playersOn(hex), on -> isSpared(game, on)));
          return !open.isEmpty() ? open : deserts.isEmpty() ? Set.of(game.robber()) : deserts;
        });
    rules.robberVictims((game, hex, usual) -> Sets.filter(usual, on -> !isSpared(game, on)));
  }

  private static boolean isSpared(Game game, Player player) {
    return game.visiblePoints(player) <= 2;
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name. */
    public Factory() {
      super(
          "friendly-robber",
          "The robber spares players on 2 points or fewer.",
          FriendlyRobber::new);
    }
  }
}
