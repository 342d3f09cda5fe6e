package io.github.catanengine.variants.seafarers;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A ship reached a gift of the forgotten tribe. */
@Value.Immutable
@ValueStyle
public abstract class GiftTaken implements Event, Worded {
  private static final Wording CHIT =
      Wording.of("seafarers/gift-taken.chit", "{player} finds a chit on {side}");
  private static final Wording CARD =
      Wording.of("seafarers/gift-taken.card", "{player} finds a card on {side}");
  private static final Wording HARBOR =
      Wording.of("seafarers/gift-taken.harbor", "{player} finds a harbor ({harbor}) on {side}");

  GiftTaken() {}

  /** Returns the event. */
  public static GiftTaken of(Player player, Gift gift) {
    return ImmutableGiftTaken.of(player, gift);
  }

  /** Returns the ship's owner. */
  public abstract Player player();

  /** Returns the gift. */
  public abstract Gift gift();

  @Override
  public final Sentence sentence() {
    return switch (gift().kind()) {
      case CHIT -> CHIT.with(player(), gift().side());
      case CARD -> CARD.with(player(), gift().side());
      case HARBOR -> HARBOR.with(player(), gift().harbor().orElseThrow(), gift().side());
    };
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
