package io.github.catanengine.variants.soccer;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The actions of a match: their forms, and when they are legal. The {@link Referee} carries them
 * out.
 */
final class MatchActions {
  private static final Wording NOT_IN_MATCH =
      Wording.of(
          "soccer-field/not-in-match", "this match is between {first:player} and {second:player}");
  private static final Wording NOT_IN_VISITORS_MATCH =
      Wording.of(
          "soccer-field/not-in-match.visitors",
          "this match is between the visitors and {team:player}");
  private static final Wording PRIZE_FOR_DRAW =
      Wording.of("soccer-field/wrong-prize.draw", "the prize for a draw is any 1 resource");
  private static final Wording PRIZE_FOR_WIN =
      Wording.of("soccer-field/wrong-prize.win", "the prize for a win is 2 wool or any 1 resource");

  private static final Cards TWO_WOOL = Cards.of(2, Resource.WOOL);

  private static final Requirement<Bet> BACKS_A_SIDE =
      Requirement.explained(
          SoccerField.NOT_IN_MATCH,
          (game, bet) -> Match.of(game).hasSide(bet.side()),
          (game, bet) -> {
            List<Player> teams = Match.of(game).teams();
            return (teams.size() == 1 ? NOT_IN_VISITORS_MATCH : NOT_IN_MATCH).with(teams.toArray());
          },
          NOT_IN_MATCH,
          NOT_IN_VISITORS_MATCH);
  private static final Requirement<Bet> STAKES_A_RESOURCE =
      Requirement.of(
          Refusal.Code.WRONG_CARDS,
          (game, bet) -> !bet.stake().isCommodity(),
          Wording.of("soccer-field/stake-is-commodity", "a stake is a resource, not a commodity"));
  private static final Requirement<Bet> HOLDS_THE_STAKE =
      Requirement.of(
          Refusal.Code.NOT_ENOUGH_CARDS,
          (game, bet) -> game.count(bet.player(), bet.stake()) > 0,
          Wording.of("soccer-field/no-stake", "{player} has no {stake:resource} to stake"),
          bet -> bet.player(),
          bet -> bet.stake());
  private static final Requirement<TakePrize> IS_ON_OFFER =
      Requirement.explained(
          Refusal.Code.WRONG_CARDS,
          (game, prize) ->
              isOneResource(game, prize.cards())
                  || (prize.cards().equals(TWO_WOOL) && !Match.of(game).isDraw()),
          (game, prize) -> (Match.of(game).isDraw() ? PRIZE_FOR_DRAW : PRIZE_FOR_WIN).with(),
          PRIZE_FOR_DRAW,
          PRIZE_FOR_WIN);
  private static final Requirement<TakePrize> IS_IN_THE_BANK =
      Requirement.of(
          Refusal.Code.BANK_SHORT,
          (game, prize) -> game.bank().contains(prize.cards()),
          Wording.of("soccer-field/bank-short", "the bank does not hold {cards}"),
          prize -> prize.cards());

  private MatchActions() {}

  static void define(Rules rules, Pitch pitch) {
    List<Resource> resources = new ArrayList<>(rules.resources());
    resources.removeIf(Resource::isCommodity);
    rules
        .action(Bet.CODEC)
        .during(SoccerField.BETS)
        .listedAmong((player, players) -> bets(player, resources, players))
        .require(BACKS_A_SIDE)
        .require(STAKES_A_RESOURCE)
        .require(HOLDS_THE_STAKE)
        .does(Referee::bet);
    rules
        .action(NoBet.CODEC)
        .during(SoccerField.BETS)
        .listed(player -> List.of(NoBet.of(player)))
        .does(Referee::noBet);
    rules
        .action(Kick.CODEC)
        .during(SoccerField.KICKS)
        .listed(player -> List.of(Kick.of(player)))
        .throwsDice(
            2,
            (game, kick) -> Odds.twoDice(),
            (table, kick, dice) -> Referee.kick(table, pitch, kick, dice));
    rules
        .action(TakePrize.CODEC)
        .during(SoccerField.PRIZES)
        .listed(player -> prizes(player, resources))
        .require(IS_ON_OFFER)
        .require(IS_IN_THE_BANK)
        .does(Referee::takePrize);
  }

  /** Lists side by side, the seats and then the visitors, a bet of each resource. */
  private static List<Bet> bets(Player player, List<Resource> resources, List<Player> players) {
    List<Bet> bets = new ArrayList<>((players.size() + 1) * resources.size());
    for (int seat = 0; seat <= players.size(); seat++) {
      Optional<Player> side =
          seat < players.size() ? Optional.of(players.get(seat)) : Optional.empty();
      for (Resource stake : resources) {
        bets.add(Bet.of(player, stake, side));
      }
    }
    return bets;
  }

  private static List<TakePrize> prizes(Player player, List<Resource> resources) {
    List<TakePrize> prizes = new ArrayList<>();
    for (Resource resource : resources) {
      prizes.add(TakePrize.of(player, Cards.of(1, resource)));
    }
    prizes.add(TakePrize.of(player, TWO_WOOL));
    return prizes;
  }

  private static boolean isOneResource(Game game, Cards cards) {
    return cards.size() == 1 && Referee.hasResource(game, cards);
  }
}
