package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Resource;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bank could not meet all claims on a resource after a roll. */
public final class BankRanShort implements Event {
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
  public String toString() {
    return "the bank is short of " + resource;
  }
}
