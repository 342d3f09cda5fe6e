package io.github.catanengine;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Explanation;
import io.github.catanengine.spi.Codec;
import java.util.Optional;
import org.immutables.value.Value;

/** One type of action, as an app needs it to offer the action to one player at one moment. */
@Value.Immutable
@ValueStyle
public abstract class ActionGuide {
  ActionGuide() {}

  /** Returns its verb and its fields, from which an action can be put together. */
  public abstract Codec<? extends Action> codec();

  /** Returns the name of the variant that adds it, or nothing for the base game's. */
  public abstract Optional<String> variant();

  /** Returns what it does. */
  public abstract Explanation help();

  /** Returns the card that it plays, if its help names one. */
  public abstract Optional<String> card();

  /** Returns whether any of its forms can be in a legal list. If not, only a check can tell. */
  public abstract boolean isListed();

  /**
   * Returns whether it is the time for it: a form of it is in the legal list, or the phase and the
   * turn's rights admit it. The player may still lack the cards, a place or something else.
   */
  public abstract boolean isTimely();

  /**
   * Returns the cards that it costs the player, if it has a price. They are none if its form
   * decides. A purchase in the set-up, or one that answers a step, is free all the same.
   */
  public abstract Optional<Cards> price();
}
