package io.github.catanengine.variants.knights;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.variants.knights.cards.ProgressCards;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.notation.CheckLines;
import io.github.catanengine.variants.knights.notation.Invariants;
import io.github.catanengine.variants.knights.notation.PositionLines;
import io.github.catanengine.variants.knights.rules.Abilities;
import io.github.catanengine.variants.knights.rules.Activation;
import io.github.catanengine.variants.knights.rules.Barbarians;
import io.github.catanengine.variants.knights.rules.Chasing;
import io.github.catanengine.variants.knights.rules.Components;
import io.github.catanengine.variants.knights.rules.Drawing;
import io.github.catanengine.variants.knights.rules.EventDie;
import io.github.catanengine.variants.knights.rules.Improvements;
import io.github.catanengine.variants.knights.rules.LostCities;
import io.github.catanengine.variants.knights.rules.Metropolises;
import io.github.catanengine.variants.knights.rules.Movement;
import io.github.catanengine.variants.knights.rules.Promotion;
import io.github.catanengine.variants.knights.rules.Recruiting;
import io.github.catanengine.variants.knights.rules.Walls;

/**
 * Cities &amp; Knights, {@code cities-and-knights}: commodities, city improvements, knights against
 * the barbarians, and progress cards in place of development cards.
 *
 * <p>A game keeps all of it in the engine's own terms: knights are {@linkplain Rank pieces}, and
 * the rest is {@link Markers}, {@link Counters}, {@link Decks} and {@link Steps}.
 */
public final class CitiesAndKnights extends Variant {
  private static final CitiesAndKnights STANDARD = new CitiesAndKnights(new Factory().defaults());

  private CitiesAndKnights(Settings settings) {
    super(settings);
  }

  /** Returns the variant, which has no settings. */
  public static CitiesAndKnights standard() {
    return STANDARD;
  }

  /** Returns how strong the barbarians would be if they attacked now: the number of cities. */
  public static int barbarianStrength(PublicGame game) {
    return Barbarians.strength(game);
  }

  /** Returns the total strength of a player's active knights. */
  public static int defence(PublicGame game, Player player) {
    return Barbarians.defence(game, player);
  }

  /** Returns -50: after Seafarers, and before house rules, which may then amend it. */
  @Override
  public int order() {
    return -50;
  }

  @Override
  public void equip(Equipment box) {
    Components.equip(box);
  }

  @Override
  public void define(Rules rules) {
    Components.define(rules);
    Decks.ALL.forEach(deck -> deck.declare(rules));
    EventDie.define(rules);
    Barbarians.define(rules);
    LostCities.define(rules);
    Walls.define(rules);
    Improvements.define(rules);
    Metropolises.define(rules);
    Abilities.define(rules);
    Recruiting.define(rules);
    Promotion.define(rules);
    Activation.define(rules);
    Movement.define(rules);
    Chasing.define(rules);
    Drawing.define(rules);
    ProgressCards.define(rules);
    PositionLines.define(rules);
    CheckLines.define(rules.notation());
    Invariants.define(rules);
    rules.artwork(Art::draw);
    KnightsHelp.define(rules.help());
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name. */
    public Factory() {
      super(
          "cities-and-knights",
          "Cities yield commodities for improvements, and knights hold off the barbarians.",
          CitiesAndKnights::new);
    }

    @Override
    protected boolean givesWayToNamesake() {
      return true;
    }
  }
}
