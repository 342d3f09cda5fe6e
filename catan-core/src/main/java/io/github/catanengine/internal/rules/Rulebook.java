package io.github.catanengine.internal.rules;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.ruleset.Verb;
import java.util.List;

/** The base game's actions, each of which is declared in the file of its rule. */
public final class Rulebook {
  /** In the order of the action index, which never changes. A new rule comes last, unlisted. */
  public static final ImmutableList<Rule<?>> RULES =
      Verb.numbered(
          0,
          List.of(
              Rolling.ROLL,
              Turns.END,
              Building.ROAD,
              Building.SETTLE,
              Building.CITY,
              Development.BUY,
              BankTrading.TRADE,
              Development.KNIGHT,
              Development.ROAD_BUILDING,
              Development.YEAR_OF_PLENTY,
              Development.MONOPOLY,
              Sevens.DISCARD,
              Robber.MOVE,
              PlayerTrading.ACCEPT,
              PlayerTrading.DECLINE,
              PlayerTrading.WITHDRAW,
              PlayerTrading.OFFER,
              Resigning.RESIGN));

  /** Those that can answer a variant's step, for free. */
  public static final ImmutableList<Rule<?>> PURCHASES =
      ImmutableList.of(Building.ROAD, Building.SETTLE, Building.CITY, Development.BUY);

  private Rulebook() {}
}
