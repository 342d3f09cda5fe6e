package io.github.catanengine.internal.expert;

import io.github.catanengine.actions.Action;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Some purchases in one turn, each in its best place, however they are paid for. */
final class Plan {
  final Situation situation;
  final Outlook outlook;

  /** The latest purchase. */
  final Purchase last;

  /** The action that begins the plan, unless it is to buy nothing. */
  final @Nullable Action opening;

  /** How many development cards it buys. */
  final int draws;

  /** The {@linkplain Outlook#field field} that the buyer is up against. */
  final double field;

  /** The plans with one more purchase, as far as they have been looked for. */
  final Map<Purchase, Optional<Plan>> sequels = new EnumMap<>(Purchase.class);

  /** What would be left of the buyer's present hand, for choosing places. */
  final int[] rest;

  Plan(
      Situation situation,
      Outlook outlook,
      int buyer,
      Purchase last,
      @Nullable Action opening,
      int draws,
      int[] rest) {
    this.situation = situation;
    this.outlook = outlook;
    this.last = last;
    this.opening = opening;
    this.draws = draws;
    this.rest = rest;
    field = outlook.field(buyer);
  }
}
