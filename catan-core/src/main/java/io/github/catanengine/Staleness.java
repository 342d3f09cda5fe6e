package io.github.catanengine;

import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.actions.Withdraw;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.OfferMade;
import io.github.catanengine.events.PlayersTraded;
import io.github.catanengine.events.SetupTurnStarted;
import io.github.catanengine.events.StepFinished;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Task;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether the game has moved on from the decision that an action was meant for. */
final class Staleness {
  private Staleness() {}

  static boolean isStale(History history, Action action, int version) {
    GameState now = history.state();
    if (action instanceof Resign) {
      return false;
    } else if (version < history.start().version() || version > now.version()) {
      return true;
    }
    History seen = history;
    boolean onlyAsides = true;
    for (; seen.state().version() > version; seen = seen.undo()) {
      Events step = seen.lastStep().orElseThrow();
      if (step.action().player().equals(action.player())
          || step.list().stream().anyMatch(event -> overtakes(event, action, now))) {
        return true;
      }
      onlyAsides &= isAside(step.action());
    }
    GameState then = seen.state();
    return !asksTheSame(then, now)
        || !(onlyAsides || (awaitsAmongOthers(then, action) && isAwaited(now, action)));
  }

  private static boolean overtakes(Event event, Action action, GameState now) {
    if (event instanceof OfferMade made) {
      return made.offer().player().equals(answered(action, now));
    } else if (event instanceof StepFinished finished) {
      return finished.player().equals(action.player());
    }
    return event instanceof PlayersTraded
        || event instanceof TurnStarted
        || event instanceof SetupTurnStarted;
  }

  /** Returns whose offer an action answers, if any. A counter-offer declines the turn's. */
  private static @Nullable Player answered(Action action, GameState now) {
    if (action instanceof Accept accept) {
      return accept.offerer();
    } else if (action instanceof Decline decline) {
      return decline.offerer();
    }
    return action instanceof Offer ? now.currentPlayer() : null;
  }

  /** Returns whether an action can come at the side of another player's decision. */
  private static boolean isAside(Action action) {
    return action instanceof Resign
        || action instanceof Offer
        || action instanceof Accept
        || action instanceof Decline
        || action instanceof Withdraw;
  }

  private static boolean asksTheSame(GameState then, GameState now) {
    return then.phase().equals(now.phase())
        && then.turn().equals(now.turn())
        && subject(then).equals(subject(now));
  }

  /** Returns the step that is due, apart from who has yet to take it. */
  private static Optional<Task> subject(GameState game) {
    return game.task().map(task -> Task.of(task.step(), List.of(), task.place(), task.number()));
  }

  /** Those who owe answers to offers do not count, as the turn goes on without them. */
  private static boolean awaitsAmongOthers(GameState game, Action action) {
    return game.offers().isEmpty() && game.awaited().size() > 1 && isAwaited(game, action);
  }

  private static boolean isAwaited(GameState game, Action action) {
    return game.awaited().contains(action.player());
  }
}
