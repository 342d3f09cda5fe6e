package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The types of action or of event in a game, found by their values. */
public final class Declarations<D extends Declaration<?>> {
  private final ImmutableList<D> all;
  private final Map<Class<?>, D> byClass = new ConcurrentHashMap<>();

  public Declarations(List<? extends D> all) {
    this.all = ImmutableList.copyOf(all);
  }

  /** Returns the base game's, and then the variants'. */
  public ImmutableList<D> all() {
    return all;
  }

  /** Returns the declaration of a value's type, which a generated class may extend, or null. */
  public @Nullable D find(Object value) {
    D known = byClass.get(value.getClass());
    return known != null ? known : search(value.getClass());
  }

  private @Nullable D search(Class<?> type) {
    D closest = null;
    for (D declared : all) {
      if (declared.type().isAssignableFrom(type)
          && (closest == null || closest.type().isAssignableFrom(declared.type()))) {
        closest = declared;
      }
    }
    if (closest != null) {
      byClass.put(type, closest);
    }
    return closest;
  }

  public List<D> added() {
    return all.stream().filter(Declaration::isAdded).toList();
  }
}
