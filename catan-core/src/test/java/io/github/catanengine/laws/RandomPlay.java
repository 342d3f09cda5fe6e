package io.github.catanengine.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Random;

/** Plays at random, with offers, discards of several cards, and answers in any order. */
public final class RandomPlay {
  private static final int MOST_STEPS = 2_500;

  private RandomPlay() {}

  /** Plays a seeded game to its end, or to a cap on steps. One configuration gives one game. */
  public static History game(GameConfig config) {
    Random random = new Random(config.seed().orElseThrow());
    History history = History.of(GameState.start(config));
    while (history.state().winner().isEmpty() && history.size() < MOST_STEPS) {
      history = history.apply(legalAction(history.state(), random));
    }
    return history;
  }

  /** Returns any player's legal action, listed or not. */
  public static Action legalAction(GameState game, Random random) {
    Player anyone = oneOf(game.players(), random);
    if (random.nextInt(5) == 0) {
      Action unlisted = unlistedAction(game, anyone, random);
      if (game.check(unlisted).isEmpty()) {
        return unlisted;
      }
    }
    List<Action> own = game.legalActions(anyone);
    List<Action> legal = own.isEmpty() ? game.legalActions() : own;
    assertThat(legal).as("the legal actions of %s", game).isNotEmpty();
    return oneOf(legal, random);
  }

  private static Action unlistedAction(GameState game, Player player, Random random) {
    Cards hand = game.hand(player);
    if (game.discardsOwed(player) > 0) {
      return Discard.of(player, some(hand, 1 + random.nextInt(game.discardsOwed(player)), random));
    }
    Cards gives = some(hand, 1 + random.nextInt(2), random);
    Cards wants = Cards.of(oneOf(game.resources(), random));
    return random.nextBoolean()
        ? Offer.of(player, gives, wants)
        : Offer.of(player, gives, wants, oneOf(game.players(), random));
  }

  private static Cards some(Cards hand, int most, Random random) {
    Cards some = Cards.none();
    while (some.size() < Math.min(most, hand.size())) {
      some = some.plus(1, oneOf(hand.minus(some).kinds(), random));
    }
    return some;
  }

  /** Returns a well-formed action that is seldom legal, and may name what is not in the game. */
  public static Action wildAction(GameState game, Random random) {
    Player player = wildPlayer(game, random);
    Hex hex = Hex.of(random.nextInt(8), 1 + random.nextInt(8));
    return switch (random.nextInt(12)) {
      case 0 -> BuildRoad.of(player, oneOf(hex.sides(), random));
      case 1 -> BuildSettlement.of(player, oneOf(hex.corners(), random));
      case 2 -> BuildCity.of(player, oneOf(hex.corners(), random));
      case 3 -> BankTrade.of(player, wildResource(random), wildResource(random));
      case 4 -> Discard.of(player, wildCards(random));
      case 5 -> PlayYearOfPlenty.of(player, wildCards(random));
      case 6 -> PlayMonopoly.of(player, wildResource(random));
      case 7 -> MoveRobber.of(player, hex, wildPlayer(game, random));
      case 8 -> Offer.of(player, wildCards(random), wildCards(random));
      case 9 -> Offer.of(player, wildCards(random), wildCards(random), wildPlayer(game, random));
      case 10 -> Accept.of(player, wildPlayer(game, random));
      default -> Decline.of(player, wildPlayer(game, random));
    };
  }

  private static Player wildPlayer(GameState game, Random random) {
    return switch (random.nextInt(8)) {
      case 0 -> Player.of(random.nextInt(40), "stranger");
      case 1, 2, 3 -> oneOf(game.players(), random);
      default -> game.currentPlayer();
    };
  }

  private static Resource wildResource(Random random) {
    return random.nextInt(10) == 0 ? Resource.named("marzipan") : oneOf(Resource.BASE, random);
  }

  private static Cards wildCards(Random random) {
    Cards cards = Cards.none();
    for (int kinds = random.nextInt(3); kinds > 0; kinds--) {
      // Powers of two are the counts that would wrap around in a packed hand.
      int count = random.nextInt(4) == 0 ? 1 << random.nextInt(30) : 1;
      cards = cards.plus(count, wildResource(random));
    }
    return cards;
  }

  private static <T> T oneOf(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
