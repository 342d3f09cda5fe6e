package io.github.catanengine.internal.position;

import com.google.common.reflect.Reflection;
import io.github.catanengine.spi.Game;
import java.lang.reflect.InvocationTargetException;

/** Lets a variant read a game, and notes whether it asks more than everybody can see. */
final class CardWatch {
  private final Game watched;
  private boolean sawCards;

  CardWatch(Game watched) {
    this.watched = watched;
  }

  Game game() {
    return Reflection.newProxy(
        Game.class,
        (proxy, method, arguments) -> {
          sawCards |= method.getDeclaringClass() == Game.class;
          try {
            return method.invoke(watched, arguments);
          } catch (InvocationTargetException e) {
            throw e.getTargetException();
          }
        });
  }

  boolean sawCards() {
    return sawCards;
  }
}
