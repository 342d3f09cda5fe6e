package fairground;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded play, and words for it that do not rest on any {@code toString}. */
final class Play {
  private static final int STEP_CAP = 20_000;

  private Play() {}

  /** Plays to the end. Each choice depends on the state alone, so a saved game goes on the same. */
  static History out(History start) {
    History game = start;
    while (game.state().winner().isEmpty()) {
      require(game.size() < STEP_CAP, "the game ends");
      game = game.apply(choose(game.state()));
    }
    return game;
  }

  private static Action choose(GameState game) {
    SplittableRandom random = new SplittableRandom(game.version());
    Player player = game.currentPlayer();
    Action offer = Offer.of(player, Cards.of(Resource.WOOL), Cards.of(Resource.BRICK));
    if (random.nextInt(20) == 0 && game.check(offer).isEmpty()) {
      return offer;
    }
    List<Action> legal = game.legalActions();
    return legal.stream()
        .filter(action -> action instanceof BuildSettlement || action instanceof BuildCity)
        .reduce((one, other) -> random.nextBoolean() ? one : other)
        .orElse(legal.get(random.nextInt(legal.size())));
  }

  /** Says what was done, what else could have been, and how it stands. */
  static String describe(GameState game, Action action, ActionIndex index) {
    StringBuilder line = new StringBuilder(GameRecord.line(game.config(), action));
    line.append(" in ").append(game.phase().name()).append(", of");
    game.legalActions().forEach(legal -> line.append(' ').append(index.indexOf(legal).orElse(-1)));
    return line + "; " + standing(game);
  }

  static String standing(GameState game) {
    List<String> parts = new ArrayList<>();
    for (Player player : game.players()) {
      parts.add(
          "%s %d points, road %d, %s %s"
              .formatted(
                  player.name(),
                  game.points(player),
                  game.roadLength(player),
                  game.resources().stream().map(card -> game.count(player, card)).toList(),
                  game.developmentCards(player).stream().map(DevelopmentCard::name).toList()));
    }
    game.winner().ifPresent(winner -> parts.add(winner.name() + " won at " + game.version()));
    return String.join("; ", parts);
  }

  static void require(boolean holds, String claim) {
    if (!holds) {
      throw new AssertionError("not so: " + claim);
    }
  }
}
