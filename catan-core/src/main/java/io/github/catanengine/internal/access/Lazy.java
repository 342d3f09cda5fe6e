package io.github.catanengine.internal.access;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;

/** Values that are made once, when they are first needed. */
public final class Lazy {
  private Lazy() {}

  @SuppressWarnings("UnnecessaryMethodReference") // On Android, Guava's Supplier is not the JDK's.
  public static <T> Supplier<T> of(Supplier<T> make) {
    return Suppliers.memoize(make::get)::get;
  }
}
