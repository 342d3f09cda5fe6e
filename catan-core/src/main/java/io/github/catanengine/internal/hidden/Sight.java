package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.rules.GameReader;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.spi.Hook;

/** Whose hands a viewer sees. */
public final class Sight {
  private Sight() {}

  /** Returns the viewer's own seat and those that variants show them. An onlooker sees none. */
  public static int of(State s, int viewer) {
    if (viewer == Seats.NOBODY) {
      return 0;
    }
    int open = Seats.of(viewer);
    for (Authored<Hook.Sight> sight : s.rules().hooks.sights) {
      for (int seat = 0; seat < s.rules().seats; seat++) {
        int owner = seat;
        if (!Seats.has(open, owner)
            && sight.test(hook -> hook.test(GameReader.of(s), s.player(viewer), s.player(owner)))) {
          open |= Seats.of(owner);
        }
      }
    }
    return open;
  }
}
