package io.github.catanengine.internal.access;

import com.google.common.base.Throwables;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.InvalidPositionException;
import io.github.catanengine.PlayerView;
import io.github.catanengine.internal.hidden.Knowledge;
import io.github.catanengine.internal.position.Violation;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.State;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;

/**
 * Reaches the package-private doors of the root package. Java has no visibility between package and
 * public, and an exported signature must not name an internal type, so this goes through handles.
 */
public final class Internals {
  private static final MethodHandle STATE_OF = method(GameState.class, "packed", State.class);
  private static final MethodHandle KNOWLEDGE_OF =
      method(PlayerView.class, "knowledge", Knowledge.class);
  private static final MethodHandle RESOLVE = method(GameConfig.class, "resolve", Ruleset.class);
  private static final MethodHandle RESOLVED =
      method(GameConfig.class, "resolved", GameConfig.class);
  private static final MethodHandle VIOLATIONS_OF =
      method(InvalidPositionException.class, "details", List.class);
  private static final MethodHandle GAME = constructor(GameState.class, State.class);
  private static final MethodHandle VIEW = constructor(PlayerView.class, Knowledge.class);

  private Internals() {}

  /** Returns a game's packed state, which must never be changed. */
  public static State stateOf(GameState game) {
    return (State) call(STATE_OF, game);
  }

  public static Knowledge knowledgeOf(PlayerView view) {
    return (Knowledge) call(KNOWLEDGE_OF, view);
  }

  /** Returns the ruleset of a configuration, with whatever it leaves to the seed settled. */
  public static Ruleset resolve(GameConfig config) {
    return (Ruleset) call(RESOLVE, config);
  }

  /** Returns a configuration with whatever it leaves to the seed spelled out. */
  public static GameConfig resolved(GameConfig config) {
    return (GameConfig) call(RESOLVED, config);
  }

  @SuppressWarnings("unchecked") // A handle knows only the raw type.
  public static List<Violation> violationsOf(InvalidPositionException position) {
    return (List<Violation>) call(VIOLATIONS_OF, position);
  }

  /** Wraps a state that nobody will change again. */
  public static GameState game(State frozen) {
    return (GameState) call(GAME, frozen);
  }

  public static PlayerView view(Knowledge knowledge) {
    return (PlayerView) call(VIEW, knowledge);
  }

  private static Object call(MethodHandle handle, Object argument) {
    try {
      return handle.invoke(argument);
    } catch (Throwable e) {
      Throwables.throwIfUnchecked(e);
      throw new LinkageError("a door declares no checked exception", e);
    }
  }

  private static MethodHandle method(Class<?> owner, String name, Class<?> result) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findVirtual(owner, name, MethodType.methodType(result));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(owner + " lacks " + name, e);
    }
  }

  private static MethodHandle constructor(Class<?> owner, Class<?> parameter) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findConstructor(owner, MethodType.methodType(void.class, parameter));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(owner + " lacks its constructor", e);
    }
  }
}
