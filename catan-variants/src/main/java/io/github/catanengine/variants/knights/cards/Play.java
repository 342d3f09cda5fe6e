package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.rules.Declare;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** What playing a progress card always takes, and the needs that several cards have. */
final class Play {
  static final Wording EMPTY_HANDED =
      Wording.of("cities-and-knights/opponent-without-card", "{opponent:player} holds no card");

  private static final Wording NAMES_SELF =
      Wording.of("cities-and-knights/names-self", "{player} must name an opponent");

  /** That the card's player has an opponent who holds a card. */
  static final Requirement<Player> AN_OPPONENT_HOLDS_A_CARD =
      anOpponent(
          (game, opponent) -> game.handSize(opponent) > 0,
          Wording.of("cities-and-knights/no-opponent-with-card", "no opponent holds a card"));

  private Play() {}

  /** Adds a card that is played after the roll, with its name as the verb. */
  static <A extends Action> ActionRule<A> card(
      Rules rules, ProgressCard card, Class<A> type, BiConsumer<Table, A> effect) {
    return card(Declare.action(rules, card.toString(), type).during(Phase.MAIN), card, effect);
  }

  /** Makes an action the play of a card, which goes under its deck before it has its effect. */
  static <A extends Action> ActionRule<A> card(
      ActionRule<A> rule, ProgressCard card, BiConsumer<Table, A> effect) {
    rule.plays(Decks.of(card.area()), card).needs(Turn.Right.PLAY_CARD).does(effect);
    return rule;
  }

  /** Returns the need that a purchase be legal at the card's price. */
  static <A extends Action, B extends Action> Requirement<A> purchase(
      Function<A, B> purchase, BiFunction<Game, B, Cards> price) {
    return Requirement.explained(
        Refusals.NO_EFFECT,
        (game, play) -> {
          B action = purchase.apply(play);
          return game.allowsAt(action, price.apply(game, action));
        },
        (game, play) -> {
          B action = purchase.apply(play);
          return game.checkAt(action, price.apply(game, action)).orElseThrow().sentence();
        });
  }

  /** Returns the need that the card concern some opponent. */
  static Requirement<Player> anOpponent(BiPredicate<Game, Player> concerned, Wording reason) {
    return Requirement.of(
        Refusals.NO_EFFECT, (game, player) -> !opponents(game, concerned).isEmpty(), reason);
  }

  /** Returns the opponents of the player on turn who pass a test, clockwise. */
  static List<Player> opponents(Game game, BiPredicate<Game, Player> test) {
    List<Player> clockwise = game.playersFrom(game.currentPlayer());
    List<Player> found = new ArrayList<>();
    for (int i = 1; i < clockwise.size(); i++) {
      if (test.test(game, clockwise.get(i))) {
        found.add(clockwise.get(i));
      }
    }
    return found;
  }

  /**
   * Returns the need that an action name an opponent who passes a test.
   *
   * @param lack what is wrong with one who does not, whom it takes as its argument
   */
  static <A extends Action> Requirement<A> opponent(
      Function<A, Player> named, BiPredicate<Game, Player> test, Wording lack) {
    return Requirement.explained(
        Refusals.WRONG_TARGET,
        (game, action) ->
            !named.apply(action).equals(action.player()) && test.test(game, named.apply(action)),
        (game, action) ->
            (named.apply(action).equals(action.player()) ? NAMES_SELF : lack)
                .with(named.apply(action)),
        NAMES_SELF,
        lack);
  }

  /** Returns by how many points a player is ahead of the player on turn. */
  static int lead(Game game, Player player) {
    return game.visiblePoints(player) - game.visiblePoints(game.currentPlayer());
  }
}
