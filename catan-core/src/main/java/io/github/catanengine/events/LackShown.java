package io.github.catanengine.events;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import org.immutables.value.Value;

/** Everybody learned that a player holds no card of some kinds. */
@Value.Immutable
@ValueStyle
public abstract class LackShown implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("lack-shown", "{player} holds no {kinds:resources}");

  LackShown() {}

  /** Returns the event. */
  public static LackShown of(Player player, List<Resource> kinds) {
    return ImmutableLackShown.of(player, kinds);
  }

  /** Returns the player. */
  public abstract Player player();

  /** Returns the kinds. */
  public abstract List<Resource> kinds();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), kinds());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
