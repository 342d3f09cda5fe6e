package io.github.catanengine.internal.ruleset;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.VariantFault;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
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

  @SuppressWarnings("unchecked") // It is empty.
  static <H> Authored<H>[] none() {
    return (Authored<H>[]) new Authored<?>[0];
  }

  /** Runs a variant's code that may object to a configuration. Anything else is its fault. */
  @CanIgnoreReturnValue
  public static <R> R configure(String variant, Supplier<R> code) {
    try {
      return code.get();
    } catch (IllegalArgumentException objection) {
      if (objection.getClass() != IllegalArgumentException.class) {
        throw objection; // Callers may catch the subclass.
      }
      String message = Strings.nullToEmpty(objection.getMessage());
      throw (ConfigException)
          ConfigException.variant(List.of(variant), message).initCause(objection);
    } catch (RuntimeException | Error e) {
      blame(variant, e);
      throw e;
    }
  }

  /** Returns what to throw for an answer of the hook's that cannot be used. */
  public IllegalStateException fault(String message) {
    IllegalStateException fault = new IllegalStateException(message);
    blame(variant, fault);
    return fault;
  }

  /** Does as {@link #parse}, for code without a result. */
  public void read(Consumer<H> call) {
    parse(
        code -> {
          call.accept(code);
          return this;
        });
  }

  /** Does as {@link #ask}, for code that may object to its input, which is no fault. */
  @CanIgnoreReturnValue
  public <R> R parse(Function<H, R> call) {
    try {
      return call.apply(hook);
    } catch (IllegalArgumentException objection) {
      throw objection;
    } catch (RuntimeException | Error e) {
      blame(variant, e);
      throw e;
    }
  }
}
