package io.github.catanengine.statistics;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.BankRanShort;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsDiscarded;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.DiceChosen;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.ProductionBlocked;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Goes through a history once, and counts. */
final class Bookkeeper {
  private static final int HIGHEST_TOTAL = 12;

  private final int[] rolled = new int[HIGHEST_TOTAL + 1];
  private final int[] chosen = new int[HIGHEST_TOTAL + 1];
  private final double[] expected = new double[HIGHEST_TOTAL + 1];
  private final Debts debts = new Debts();
  private final List<Account> accounts;
  private final int firstTurn;

  private Bookkeeper(GameState start) {
    accounts = start.players().stream().map(Account::new).toList();
    firstTurn = Math.max(0, start.turnNumber() - 1);
    score(firstTurn, start);
  }

  static Statistics read(History history) {
    Bookkeeper books = new Bookkeeper(history.start());
    history.steps().forEach(books::enter);
    return ImmutableStatistics.of(
        history.state().onlookerView(),
        books.firstTurn,
        IntStream.rangeClosed(2, HIGHEST_TOTAL).mapToObj(books::diceTotal).toList(),
        Lists.transform(books.accounts, Account::close));
  }

  private DiceTotal diceTotal(int total) {
    return ImmutableDiceTotal.of(total, rolled[total], expected[total], chosen[total]);
  }

  private void enter(Events step) {
    List<Event> events = step.list();
    List<Integer> numbers = numbersProduced(step);
    if (!numbers.isEmpty()) {
      int first = Iterables.indexOf(events, Bookkeeper::isOfProduction);
      debts.open(first < 0 ? step.state() : before(step, first), numbers);
    }
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      if (event instanceof DiceRolled roll) {
        rolled[roll.dice().total()]++;
        expect(step.before().outcomes(step.action()));
      } else if (event instanceof DiceChosen choice) {
        chosen[choice.dice().total()]++;
      } else if (event instanceof ResourcesProduced produced) {
        produce(account(produced.player()), produced.cards());
      } else if (event instanceof CardsMoved moved && moved.from().equals(Pile.BANK)) {
        give(moved.to(), moved.cards());
      } else if (event instanceof ProductionBlocked blocked) {
        Debts.of(before(step, i), blocked.hex())
            .forEach(debt -> account(debt.player()).blocked.merge(debt.hex(), 1, Integer::sum));
      } else if (event instanceof CardStolen theft) {
        account(theft.thief()).stolenFrom.merge(theft.victim(), 1, Integer::sum);
        account(theft.victim()).lost++;
      } else if (event instanceof CardsDiscarded discard) {
        account(discard.player()).discarded += discard.cards().size();
      }
    }
    debts.endAction(step.state().phase());
    score(step.before().turnNumber(), step.state());
  }

  /** A roll without steps produces at once. Any other production leaves a note of its numbers. */
  private static List<Integer> numbersProduced(Events step) {
    List<Integer> numbers = new ArrayList<>(Internals.stateOf(step.state()).numbersInHand());
    for (DiceRolled roll : step.ofType(DiceRolled.class)) {
      if (!Internals.stateOf(step.before()).layout().hasSteps(roll.dice().total())) {
        numbers.add(roll.dice().total());
      }
    }
    return numbers;
  }

  private static boolean isOfProduction(Event event) {
    return event instanceof ResourcesProduced
        || event instanceof ProductionBlocked
        || event instanceof BankRanShort;
  }

  /** Variants may have changed the board or their yields earlier in the same action. */
  private static GameState before(Events step, int event) {
    return step.before().fold(step.list().subList(0, event));
  }

  private void expect(Odds odds) {
    for (Outcome dice : odds.outcomes()) {
      expected[dice.total()] += odds.probability(dice);
    }
  }

  private void produce(Account account, Cards cards) {
    for (Resource card : oneByOne(cards)) {
      debts
          .settle(account.player, card)
          .ifPresentOrElse(
              hex -> account.earn(hex, card),
              () -> account.otherIncome = account.otherIncome.plus(1, card));
    }
  }

  /** A variant may hand over a pick as it does any other card from the bank. */
  private void give(Pile to, Cards cards) {
    for (Account account : accounts) {
      if (to.equals(Pile.hand(account.player))) {
        for (Resource card : oneByOne(cards)) {
          debts.settlePick(account.player).ifPresent(hex -> account.earn(hex, card));
        }
      }
    }
  }

  private static List<Resource> oneByOne(Cards cards) {
    return cards.kinds().stream()
        .flatMap(kind -> Collections.nCopies(cards.count(kind), kind).stream())
        .toList();
  }

  private void score(int turn, GameState game) {
    for (Account account : accounts) {
      int points = game.visiblePoints(account.player);
      while (account.points.size() <= turn - firstTurn) {
        account.points.add(Iterables.getLast(account.points, points));
      }
      account.points.set(turn - firstTurn, points);
    }
  }

  private Account account(Player player) {
    return accounts.get(player.seat());
  }

  /** A {@link Ledger} that is still open. */
  private static final class Account {
    final Player player;
    final Map<Hex, Cards> income = new LinkedHashMap<>();
    final Map<Hex, Integer> blocked = new LinkedHashMap<>();
    final Map<Player, Integer> stolenFrom = new LinkedHashMap<>();
    final List<Integer> points = new ArrayList<>();
    Cards otherIncome = Cards.none();
    int lost;
    int discarded;

    Account(Player player) {
      this.player = player;
    }

    void earn(Hex hex, Resource card) {
      income.merge(hex, Cards.of(card), Cards::plus);
    }

    Ledger close() {
      return ImmutableLedger.of(
          player, income, otherIncome, blocked, stolenFrom, lost, discarded, points);
    }
  }
}
