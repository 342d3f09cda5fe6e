package io.github.catanengine.variants.soccer;

import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The course of a match: bets, kicks, the settling of bets, and prizes. */
final class Referee {
  private Referee() {}

  static void define(Rules rules, Pitch pitch) {
    rules
        .step(SoccerField.MATCH)
        .after(Step.PRODUCTION)
        .onlyForNumbersOf(List.of(pitch.hex()))
        .does((table, roller) -> start(table, pitch));
    // The latest interruption goes first, so this one waits for all reactions to the roll's events.
    rules.on(MatchStarted.class, (table, started) -> goOn(table));
  }

  private static void start(Table table, Pitch pitch) {
    List<Player> teams = table.robber().equals(pitch.hex()) ? List.of() : pitch.teams(table);
    if (!teams.isEmpty()) {
      // Whether a card is a resource is a secret, so somebody with only commodities is asked too.
      table.emit(MatchStarted.of(teams, holdingCards(table, pitch.spectators(table, teams))));
    }
  }

  private static List<Player> holdingCards(Game game, List<Player> players) {
    if (players.isEmpty()) {
      return players;
    }
    List<Player> holders = new ArrayList<>(players);
    holders.removeIf(player -> game.handSize(player) == 0);
    return holders;
  }

  static void bet(Table table, Bet bet) {
    table.move(Pile.hand(bet.player()), SoccerField.STAKES, Cards.of(1, bet.stake()));
    table.emit(BetPlaced.of(bet));
    table.resume(SoccerField.BETS);
    goOn(table);
  }

  static void noBet(Table table, NoBet pass) {
    table.emit(BetDeclined.of(pass.player()));
    table.resume(SoccerField.BETS);
    goOn(table);
  }

  static void kick(Table table, Pitch pitch, Kick kick, Outcome dice) {
    Optional<Player> side = Match.of(table).kickingSide();
    PlacedPiece clubhouse = side.isPresent() ? pitch.clubhouse(table, side.get()) : null;
    int bonus = clubhouse != null && clubhouse.piece().equals(Piece.CITY) ? 1 : 0;
    table.emit(BallKicked.of(kick.player(), side, dice, bonus));
    Match match = Match.of(table);
    if (match.kicks().size() == 2) {
      decide(table, match);
    }
    table.resume(SoccerField.KICKS);
    goOn(table);
  }

  static void takePrize(Table table, TakePrize prize) {
    table.give(prize.player(), prize.cards());
    table.emit(PrizeTaken.of(prize.player(), prize.cards()));
    table.resume(SoccerField.PRIZES);
    goOn(table);
  }

  /** Waits for the match's next decision, or ends it if none is left. */
  private static void goOn(Table table) {
    Match match = Match.of(table);
    if (!match.yetToBet().isEmpty()) {
      table.interrupt(SoccerField.BETS, List.of(match.yetToBet().get(0)));
    } else if (match.kicks().size() < 2) {
      table.interrupt(SoccerField.KICKS, List.of(match.kicker()));
    } else if (match.prizesOwed().isEmpty()) {
      table.emit(MatchEnded.of());
    } else if (hasResource(table, table.bank())) {
      table.interrupt(SoccerField.PRIZES, List.of(match.prizesOwed().get(0)));
    } else {
      table.emit(PrizeSkipped.of(match.prizesOwed().get(0)));
      goOn(table);
    }
  }

  /**
   * A draw returns every stake. Otherwise lost stakes reach the bank before it pays the winners.
   */
  private static void decide(Table table, Match match) {
    BallKicked first = match.kicks().get(0);
    BallKicked second = match.kicks().get(1);
    if (match.isDraw()) {
      table.emit(MatchDrawn.of(first.score()));
      for (Bet bet : match.bets()) {
        payOut(table, bet, /* doubled= */ false);
      }
      return;
    }
    BallKicked winning = Match.better(first, second);
    table.emit(
        MatchWon.of(winning.side(), winning.score(), Math.min(first.score(), second.score())));
    for (Bet bet : match.bets()) {
      if (!bet.side().equals(winning.side())) {
        table.move(SoccerField.STAKES, Pile.BANK, Cards.of(1, bet.stake()));
        table.emit(BetSettled.of(bet, 0));
      }
    }
    for (Bet bet : match.bets()) {
      if (bet.side().equals(winning.side())) {
        payOut(table, bet, /* doubled= */ table.bank().count(bet.stake()) > 0);
      }
    }
  }

  private static void payOut(Table table, Bet bet, boolean doubled) {
    Cards stake = Cards.of(1, bet.stake());
    table.move(SoccerField.STAKES, Pile.hand(bet.player()), stake);
    if (doubled) {
      table.give(bet.player(), stake);
    }
    table.emit(BetSettled.of(bet, doubled ? 2 : 1));
  }

  /** Returns whether any of the cards is a resource rather than a commodity. */
  static boolean hasResource(Game game, Cards cards) {
    List<Resource> kinds = game.resources();
    for (int i = 0; i < kinds.size(); i++) {
      if (cards.count(kinds.get(i)) > 0 && !kinds.get(i).isCommodity()) {
        return true;
      }
    }
    return false;
  }
}
