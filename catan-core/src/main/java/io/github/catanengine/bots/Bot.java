package io.github.catanengine.bots;

import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import java.util.List;

/**
 * A program that plays one seat of one game. It is told only what that player may know.
 *
 * <p>An {@link Entrant} makes a new bot for each game, and one thread at a time calls it, so it may
 * keep whatever it learns in plain fields.
 */
@FunctionalInterface
public interface Bot {
  /**
   * Returns the viewer's next action. It is called only while the viewer is {@linkplain
   * PlayerView#awaited awaited}, so the view has a legal action. An action that is legal but not
   * listed, such as an offer, will do as well.
   */
  Action choose(PlayerView view);

  /**
   * Hears of every action of the game, the bot's own included, in order. It does nothing unless
   * overridden.
   *
   * @param events what the action did, as this bot's player saw it
   * @param view what that player knows afterwards
   */
  default void observe(List<Event> events, PlayerView view) {}

  /**
   * Is the last call that the bot gets, however its game ended, so that it can free what it holds.
   * It does nothing unless overridden.
   */
  default void leaveTable() {}
}
