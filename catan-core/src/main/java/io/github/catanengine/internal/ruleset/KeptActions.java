package io.github.catanengine.internal.ruleset;

import io.github.catanengine.actions.Action;
import org.jspecify.annotations.Nullable;

/** A memo of actions. Its array has their type, which spares a slow cast to an interface. */
class KeptActions extends Memo<Action> {
  private static final Action[] NONE = {};

  KeptActions() {
    super(NONE);
  }

  /** Returns the action in a slot, if it is kept. */
  final @Nullable Action kept(int slot) {
    @Nullable Action[] all = values();
    return slot < all.length ? all[slot] : null;
  }
}
