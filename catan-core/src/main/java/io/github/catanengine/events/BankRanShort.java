package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bank could not meet all claims on a resource after a roll. */
public final class BankRanShort implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("bank-ran-short", "the bank is short of {resource}");

  private final Resource resource;

  private BankRanShort(Resource resource) {
    this.resource = requireNonNull(resource);
  }

  /** Returns the event. */
  public static BankRanShort of(Resource resource) {
    return new BankRanShort(resource);
  }

  /** Returns the resource. */
  public Resource resource() {
    return resource;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BankRanShort that && resource.equals(that.resource);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BankRanShort", resource);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(resource);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
