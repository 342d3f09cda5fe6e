package io.github.catanengine.internal.seating;

import io.github.catanengine.model.Player;
import java.util.List;

/**
 * A state that names the players from the start. The engine fills them in, so it can be declared
 * without asking who they are, by rules that then serve any names.
 *
 * @param <S> the state's own type
 */
public interface Seated<S> {
  /** Returns the state with which a game between these players starts. */
  S startingWith(List<Player> players);
}
