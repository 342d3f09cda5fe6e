package io.github.catanengine.internal.rules;

import com.google.errorprone.annotations.Immutable;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.OfferChanges;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import org.jspecify.annotations.Nullable;

/**
 * The rule behind each listable verb of the base game, in the order of {@link Verbs}.
 *
 * <p>A table rather than a switch: the JIT then compiles each rule on its own, instead of spending
 * one method's inlining budget on the rare ones. Most moves roll or end, so those two skip the
 * table.
 */
enum Verb {
  ROAD(
      (s, seat, side, none) -> Building.check(s, seat, Box.ROAD, side),
      (s, seat, side, none) -> Building.build(s, Box.ROAD, side)),
  SETTLE(
      (s, seat, corner, none) -> Building.check(s, seat, Box.SETTLEMENT, corner),
      (s, seat, corner, none) -> Building.build(s, Box.SETTLEMENT, corner)),
  CITY(
      (s, seat, corner, none) -> Building.check(s, seat, Box.CITY, corner),
      (s, seat, corner, none) -> Building.build(s, Box.CITY, corner)),
  BUY(
      (s, seat, none, nil) -> Development.checkPurchase(s, seat),
      (s, seat, none, nil) -> Development.buy(s)),
  BANK(BankTrading::check, (s, seat, given, taken) -> BankTrading.trade(s, given, taken)),
  KNIGHT(
      (s, seat, none, nil) -> Development.checkPlay(s, seat, Box.KNIGHT),
      (s, seat, none, nil) -> Development.playKnight(s)),
  ROAD_BUILDING(
      (s, seat, none, nil) -> Development.checkRoadBuilding(s, seat),
      (s, seat, none, nil) -> Development.playRoadBuilding(s)),
  YEAR_OF_PLENTY(
      Development::checkYearOfPlenty,
      (s, seat, kind, second) -> Development.playYearOfPlenty(s, kind, second)),
  MONOPOLY(
      (s, seat, kind, none) -> Development.checkPlay(s, seat, Box.MONOPOLY),
      (s, seat, kind, none) -> Development.playMonopoly(s, kind)),
  DISCARD(
      (s, seat, kind, none) -> Sevens.check(s, seat, s.rules().box.cardLanes.one(kind), 1),
      (s, seat, kind, none) -> Sevens.discard(s, seat, kind)),
  ROBBER(Robber::check, (s, seat, hex, victim) -> Robber.move(s, hex, victim)),
  ACCEPT(
      (s, seat, offerer, none) -> PlayerTrading.checkAccept(s, seat, offerer),
      (s, seat, offerer, none) -> PlayerTrading.accept(s, seat, offerer)),
  DECLINE(
      (s, seat, offerer, none) -> PlayerTrading.checkAnswer(s, seat, offerer),
      (s, seat, offerer, none) -> PlayerTrading.decline(s, seat, offerer)),
  WITHDRAW(
      (s, seat, none, nil) -> PlayerTrading.checkWithdraw(s, seat),
      (s, seat, none, nil) -> OfferChanges.close(s, seat));

  private static final Verb[] BY_NUMBER = values();

  @Immutable
  private interface Check {
    @Nullable Refusal of(State s, int seat, int argument, int secondArgument);
  }

  @Immutable
  private interface Effect {
    void of(State s, int seat, int argument, int secondArgument);
  }

  private final Check check;
  private final Effect effect;

  Verb(Check check, Effect effect) {
    this.check = check;
    this.effect = effect;
  }

  static @Nullable Refusal check(State s, int seat, int move) {
    if (move == Catalogue.ROLL) {
      return Rolling.check(s, seat);
    } else if (move == Catalogue.END) {
      return Turns.check(s, seat, Phases.MAIN);
    }
    Catalogue moves = s.rules().catalogue;
    return BY_NUMBER[moves.verb(move) - Verbs.ROAD].check.of(
        s, seat, moves.argument(move), moves.secondArgument(move));
  }

  static void perform(State s, int seat, int move) {
    if (move == Catalogue.ROLL) {
      Rolling.roll(s);
    } else if (move == Catalogue.END) {
      TurnChanges.endTurn(s);
    } else {
      Catalogue moves = s.rules().catalogue;
      BY_NUMBER[moves.verb(move) - Verbs.ROAD].effect.of(
          s, seat, moves.argument(move), moves.secondArgument(move));
    }
  }
}
