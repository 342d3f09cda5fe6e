package io.github.catanengine.variants.seafarers;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A player claimed a wonder. */
@Value.Immutable
@ValueStyle
public abstract class WonderClaimed implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("seafarers/wonder-claimed", "{player} claims the {wonder:word}");

  WonderClaimed() {}

  /** Returns the event. */
  public static WonderClaimed of(Player player, Wonder wonder) {
    return ImmutableWonderClaimed.of(player, wonder);
  }

  /** Returns who claimed it. */
  public abstract Player player();

  /** Returns the wonder. */
  public abstract Wonder wonder();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), wonder());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
