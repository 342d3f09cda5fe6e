package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.spi.Hook;
import org.jspecify.annotations.Nullable;

/** The dice. */
final class Rolling {
  private Rolling() {}

  static @Nullable Refusal check(State s, int seat) {
    return Turns.check(s, seat, s.isSettingUp() ? Phases.OPENING_ROLL : Phases.ROLL);
  }

  static void roll(State s) {
    if (s.isSettingUp()) {
      SetUp.roll(s, TurnChanges.draw(s, Dice.PAIRS));
      return;
    }
    int pair =
        s.rules().hooks.rollOdds.length == 0 ? TurnChanges.draw(s, Dice.PAIRS) : drawChanged(s);
    TurnChanges.roll(s, pair);
    int number = Dice.total(pair);
    if (number == 7) {
      Sevens.begin(s);
    } else {
      Production.produce(s, number);
    }
  }

  private static int drawChanged(State s) {
    Odds odds = odds(s);
    return Dice.pairOf(odds.outcomeAt(TurnChanges.draw(s, odds.totalWeight())));
  }

  /** Says why a throw of two dice is not among the odds, naming the last variant to take it out. */
  static String whyNot(State s, Outcome dice) {
    String variant = "";
    Odds odds = Odds.twoDice();
    for (Authored<Hook.RollOdds> change : s.rules().hooks.rollOdds) {
      if (odds.weight(dice) > 0) {
        variant = change.variant();
      }
      odds = change.hook().of(GameReader.of(s), odds);
    }
    return variant + " does not let " + dice + " come up now";
  }

  /** Variants change the odds of production rolls only. */
  static Odds odds(State s) {
    Odds odds = Odds.twoDice();
    if (!s.isSettingUp()) {
      for (Authored<Hook.RollOdds> change : s.rules().hooks.rollOdds) {
        odds = change.hook().of(GameReader.of(s), odds);
      }
    }
    checkState(!odds.isEmpty(), "the variants leave the dice no throw");
    return odds;
  }
}
