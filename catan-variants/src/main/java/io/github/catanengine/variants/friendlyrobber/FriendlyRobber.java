package io.github.catanengine.variants.friendlyrobber;

import com.google.common.collect.Sets;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;
import java.util.Set;

/** {@code friendly-robber}: the robber spares everybody who shows 2 points or fewer. */
public final class FriendlyRobber extends Variant {
  /** Whose buildings keep the robber away, of the players who show 2 points or fewer. */
  public enum Protects {
    /** Those of any such player, the mover included. */
    EVERYBODY,
    /** Only those of the mover's opponents. */
    OPPONENTS
  }

  private static final Setting<Protects> PROTECTS =
      Setting.choice(
              "protects",
              Protects.EVERYBODY,
              "whether the mover's own buildings keep the robber away too, or only the opponents'")
          .omittedAtDefault();

  private FriendlyRobber(Settings settings) {
    super(settings);
  }

  /** Returns the variant that protects everybody. */
  public static FriendlyRobber standard() {
    return new FriendlyRobber(new Factory().defaults());
  }

  /** Returns the variant that protects other players. */
  public FriendlyRobber withProtects(Protects whom) {
    return new FriendlyRobber(settings().with(PROTECTS, whom));
  }

  @Override
  public void define(Rules rules) {
    boolean moverToo = settings().get(PROTECTS) == Protects.EVERYBODY;
    rules.spare(
        (game, player) ->
            game.visiblePoints(player) <= 2 && (moverToo || !player.equals(game.currentPlayer())));
    rules.robberHexes(
        (game, usual) -> {
          Places<Hex> sheltered = sheltered(game);
          Set<Hex> open =
              usual instanceof Places<Hex> land
                  ? land.minus(sheltered)
                  : Sets.difference(usual, sheltered);
          return open.isEmpty() ? refuges(game) : open;
        });
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  /** Returns the hexes with a building of somebody who is spared and still plays. */
  private static Places<Hex> sheltered(Game game) {
    Places<Corner> buildings = game.survey().of(List.of());
    for (Player player : game.players()) {
      if (game.isSpared(player) && !game.hasResigned(player)) {
        buildings = buildings.or(game.survey().buildings(player));
      }
    }
    return buildings.hexes();
  }

  /** A robber with nowhere to go takes to a desert, or else stays. */
  private static Set<Hex> refuges(Game game) {
    Set<Hex> deserts = game.survey().hexes(Terrain.DESERT).and(game.robberLand());
    return deserts.isEmpty() ? Set.of(game.robber()) : deserts;
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name and the setting. */
    public Factory() {
      super(
          "friendly-robber",
          "The robber spares players on 2 points or fewer.",
          FriendlyRobber::new,
          PROTECTS);
    }
  }
}
