package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.spi.Hook;

/** The dice. */
final class Rolling {
  static final Rule<Roll> ROLL =
      new Rule<>("roll", Roll.class) {
        @Override
        boolean check(Case c, Roll roll) {
          return Turns.demand(c, c.s.isSettingUp() ? Phases.OPENING_ROLL : Phases.ROLL);
        }

        @Override
        void perform(State s, int seat, int form) {
          roll(s);
        }

        @Override
        public int dice() {
          return 2;
        }

        @Override
        Odds odds(State s, Roll roll) {
          return Rolling.odds(s);
        }

        @Override
        Sentence whyNot(State s, Roll roll, Outcome dice) {
          return Odds.twoDice().weight(dice) > 0
              ? Reasons.IMPOSSIBLE_ROLL.with(lastToRuleOut(s, dice), dice)
              : super.whyNot(s, roll, dice);
        }

        @Override
        boolean canBeRun() {
          return false;
        }
      };

  private Rolling() {}

  static void roll(State s) {
    if (s.isSettingUp()) {
      SetUp.roll(s, TurnChanges.draw(s, Dice.PAIRS));
      return;
    }
    Hooks hooks = s.rules().hooks;
    int pair = hooks.rollOdds.length == 0 ? TurnChanges.draw(s, Dice.PAIRS) : drawChanged(s);
    TurnChanges.roll(s, pair);
    int number = Dice.total(pair);
    // A roll in which no variant has a step takes the short way through the sequence.
    if (s.layout().hasSteps(number)) {
      Steps.goOnAfter(s, Sequence.DICE);
    } else if (number == 7) {
      Sevens.begin(s);
    } else {
      Producing.produce(s, number);
    }
  }

  /** Sets the dice of a roll that must be due. */
  static void choose(State s, Outcome dice) {
    checkArgument(
        !s.isSettingUp() && !s.hasRolled(),
        "no roll is due: choose the dice in a step before the dice, or after rollAgain");
    TurnChanges.chooseDice(s, Dice.pairOf(dice));
    Steps.goOnAfter(s, Sequence.DICE);
  }

  static boolean isSeven(State s) {
    return s.lastRoll() == State.NONE || Dice.total(s.lastRoll()) == 7;
  }

  private static int drawChanged(State s) {
    Odds odds = odds(s);
    return Dice.pairOf(odds.outcomeAt(TurnChanges.draw(s, odds.totalWeight())));
  }

  private static String lastToRuleOut(State s, Outcome dice) {
    String variant = "";
    Odds odds = Odds.twoDice();
    for (Authored<Hook.RollOdds> change : s.rules().hooks.rollOdds) {
      if (odds.weight(dice) > 0) {
        variant = change.variant();
      }
      odds = change(s, change, odds);
    }
    return variant;
  }

  /** Variants change the odds of production rolls only. */
  private static Odds odds(State s) {
    Odds odds = Odds.twoDice();
    Authored<Hook.RollOdds>[] changes = s.rules().hooks.rollOdds;
    for (int i = 0; i < changes.length && !s.isSettingUp(); i++) {
      odds = change(s, changes[i], odds);
    }
    if (odds.isEmpty()) {
      throw changes[changes.length - 1].fault("the variants leave the dice no throw");
    }
    return odds;
  }

  private static Odds change(State s, Authored<Hook.RollOdds> change, Odds usual) {
    return change.ask(code -> requireNonNull(code.of(GameReader.of(s), usual)));
  }
}
