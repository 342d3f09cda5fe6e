package io.github.catanengine.variants.knights.rules;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.variants.seafarers.Seafarers;
import java.util.List;

/** Whether Seafarers is in the game, and which of its scenarios may be. */
public final class Seafaring {
  /** No rulebook says how these would combine with Cities &amp; Knights. */
  private static final ImmutableSet<String> REFUSED =
      ImmutableSet.of("forgotten-tribe", "cloth", "pirate-islands");

  private Seafaring() {}

  /** Returns whether the game has ships and a pirate. */
  public static boolean isIn(Rules rules) {
    return Seafarers.among(rules.variants()).isPresent();
  }

  static void checkScenario(List<Variant> variants) {
    Seafarers.among(variants)
        .map(Seafarers::scenario)
        .ifPresent(
            scenario ->
                checkArgument(
                    !REFUSED.contains(scenario.name()),
                    "cities-and-knights cannot be combined with the scenario %s",
                    scenario.name()));
  }
}
