package io.github.catanengine.internal.expert;

import java.util.List;
import java.util.Locale;

/** What the network is told about one player. Each is scaled to lie mostly between 0 and 1. */
enum Feature {
  /** Always 1. */
  BIAS,

  // Income. Runs of five go by resource, in the order of a hand.
  BRICK_INCOME,
  LUMBER_INCOME,
  WOOL_INCOME,
  GRAIN_INCOME,
  ORE_INCOME,
  /** Income again, but only its first four pips. */
  SOME_BRICK,
  SOME_LUMBER,
  SOME_WOOL,
  SOME_GRAIN,
  SOME_ORE,
  PAYING_ROLLS,
  RICHEST_HEX,
  /** What harbors add to the income's worth at the bank. */
  HARBOR_GAIN,
  GENERAL_HARBOR,
  /** The shares of all players' income of each resource: what others must come asking for. */
  MARKET_SHARE,
  /** How fast the scarcest part of a price comes in. */
  ROAD_PACE,
  SETTLEMENT_PACE,
  CITY_PACE,
  CARD_PACE,
  SETTLEMENTS,
  CITIES,
  BEST_UPGRADE,

  // Room to grow.
  SITE_REACHED,
  SITE_ONE_ROAD_AWAY,
  SITE_TWO_ROADS_AWAY,
  /** The worth of the best sites that leave room for each other, less for distance and rivals. */
  BEST_PROSPECT,
  SECOND_PROSPECT,
  THIRD_PROSPECT,
  /** Sites nearby that no rival is as close to. */
  SAFE_SITES,
  /** The worth of the best site nearby that a rival is about as close to. */
  RACE_FOR_SITE,
  ROADS_TO_SITE,
  NO_SETTLEMENT_LEFT,
  NO_CITY_TO_BUILD,
  FEW_ROADS_LEFT,

  // The score.
  POINTS,
  /** Each rises from 0 to 1 as the points still needed fall to that number. */
  FIVE_TO_GO,
  FOUR_TO_GO,
  THREE_TO_GO,
  TWO_TO_GO,
  ONE_TO_GO,
  BEST_RIVALS_POINTS,
  RIVAL_ABOUT_TO_WIN,

  // The awards.
  TRAIL,
  TRAIL_CAN_GROW,
  HAS_LONGEST_ROAD,
  /** For the holder, the margin over the next. */
  TRAIL_LEAD,
  /** For the others, how near the award is. */
  TRAIL_CHASE,
  LONGEST_ROAD_IN_REACH,
  ARMY,
  HAS_LARGEST_ARMY,
  ARMY_LEAD,
  ARMY_CHASE,
  /** Playing one knight that is in hand would take the award. */
  LARGEST_ARMY_IN_HAND,

  // Development cards.
  KNIGHTS,
  HAS_KNIGHT,
  ROAD_BUILDING,
  YEAR_OF_PLENTY,
  MONOPOLY,
  HIDDEN_POINTS,
  UNSEEN_CARDS,
  DECK,

  // The table.
  BLOCKED_INCOME,
  /** The share of one resource's income that the robber blocks. */
  BLOCKED_SHARE,
  NEXT_TO_ROLL,
  TURNS_TO_WAIT,
  PLAYER_TRADES,
  LONG_GAME,
  FEW_PLAYERS,
  PLACEMENTS_TO_COME,

  // The hand.
  BRICK,
  LUMBER,
  WOOL,
  GRAIN,
  ORE,
  HAS_BRICK,
  HAS_LUMBER,
  HAS_WOOL,
  HAS_GRAIN,
  HAS_ORE,
  /** Cards of the kinds that come in slowly. */
  SCARCE_CARDS,
  BANK_TRADES,
  NEAR_HAND_LIMIT,
  OVER_HAND_LIMIT,
  /** The cards that a 7 would cost. */
  CARDS_AT_RISK,
  /**
   * Runs of three: affordable with the bank's help, one card short, and how soon the rest comes.
   */
  CITY_READY,
  CITY_ONE_SHORT,
  CITY_SOON,
  SETTLEMENT_READY,
  SETTLEMENT_ONE_SHORT,
  SETTLEMENT_SOON,
  CARD_READY,
  CARD_ONE_SHORT,
  CARD_SOON,
  ROADS_IN_HAND,
  /** How soon the points that are missing could be bought, once they are few. */
  WIN_SOON;

  static final List<Feature> ALL = List.of(values());
  static final int COUNT = ALL.size();

  @SuppressWarnings("EnumOrdinal") // Weights are saved by name.
  int index() {
    return ordinal();
  }

  /** Returns the name that a file of weights uses. */
  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
