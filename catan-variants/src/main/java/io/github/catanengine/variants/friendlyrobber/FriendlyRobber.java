package io.github.catanengine.variants.friendlyrobber;

import com.google.common.collect.Sets;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.Set;
import java.util.function.Predicate;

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
    Set<Hex> deserts = Set.copyOf(rules.board().hexesOf(Terrain.DESERT));
    boolean moverToo = settings().get(PROTECTS) == Protects.EVERYBODY;
    rules.robberHexes(
        (game, usual) -> {
          Predicate<Player> shields =
              on -> isSpared(game, on) && (moverToo || !on.equals(game.currentPlayer()));
          Set<Hex> open =
              Sets.filter(usual, hex -> game.playersOn(hex).stream().noneMatch(shields));
          return !open.isEmpty() ? open : deserts.isEmpty() ? Set.of(game.robber()) : deserts;
        });
    rules.robberVictims((game, hex, usual) -> Sets.filter(usual, on -> !isSpared(game, on)));
  }

  private static boolean isSpared(Game game, Player player) {
    return game.visiblePoints(player) <= 2;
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
