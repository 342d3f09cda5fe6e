package io.github.catanengine.internal.ruleset;

import io.github.catanengine.spi.VariantFault;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A variant's code with the variant's name, which refusals give and faults carry. */
public record Authored<H>(String variant, H hook) {
  /** Calls the code, and notes the variant on whatever it throws. */
  public <R> R ask(Function<H, R> call) {
    try {
      return call.apply(hook);
    } catch (RuntimeException | Error e) {
      blame(variant, e);
      throw e;
    }
  }

  /** Does as {@link #ask}, for a test. */
  public boolean test(Predicate<H> call) {
    try {
      return call.test(hook);
    } catch (RuntimeException | Error e) {
      blame(variant, e);
      throw e;
    }
  }

  /** Does as {@link #ask}, for a number. */
  public int count(ToIntFunction<H> call) {
    try {
      return call.applyAsInt(hook);
    } catch (RuntimeException | Error e) {
      blame(variant, e);
      throw e;
    }
  }

  /** Does as {@link #ask}, for code without a result. */
  public void run(Consumer<H> call) {
    try {
      call.accept(hook);
    } catch (RuntimeException | Error e) {
      blame(variant, e);
      throw e;
    }
  }

  /** Notes a variant on a fault, unless one that it called is to blame. */
  public static void blame(String variant, Throwable fault) {
    if (VariantFault.in(fault).isEmpty()) {
      fault.addSuppressed(new VariantFault(variant));
    }
  }
}
