package io.github.catanengine.examples.cookbook;

import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;

/**
 * All the cookbook's rules. They are not registered as services, so that a plugin with a rule of
 * the same name, such as an edited copy, can take the place of one.
 */
public final class Cookbook {
  private Cookbook() {}

  /** Returns the rules, by name. */
  public static List<HouseRule> rules() {
    return List.of(
        new CardTrades(),
        new Exile(),
        new FaceDownNumbers(),
        new FreshCards(),
        new Neutrals(),
        new Relics(),
        new RobbersHarvest(),
        new Teams(),
        new ThirdRound(),
        new TwoAndTwelve(),
        new TwoRolls(),
        new Weather(),
        new Welfare());
  }

  /** Returns a registry with the cookbook's rules too, but for those whose names it has. */
  public static VariantRegistry beside(VariantRegistry others) {
    VariantRegistry all = VariantRegistry.of(rules());
    for (VariantFactory factory : others.factories()) {
      all = all.with(factory);
    }
    return all;
  }
}
