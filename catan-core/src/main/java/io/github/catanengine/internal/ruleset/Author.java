package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ObjectArrays;
import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** The variant that is defining its rules, for as long as one is. */
public final class Author {
  private String variant = Declaration.BASE_GAME;
  private boolean done;

  public void passTo(String next) {
    variant = next;
  }

  public void finish() {
    done = true;
  }

  public boolean isDone() {
    return done;
  }

  /** Returns the variant's name, or throws if the rules can no longer be changed. */
  @CanIgnoreReturnValue
  public String name() {
    checkState(!done, "rules can be changed only while a variant defines them");
    return variant;
  }

  public <H> Authored<H> sign(H hook) {
    return new Authored<>(name(), requireNonNull(hook));
  }

  /** Returns some hooks and one more. */
  public <H> Authored<H>[] add(Authored<H>[] hooks, H hook) {
    return ObjectArrays.concat(hooks, sign(hook));
  }
}
