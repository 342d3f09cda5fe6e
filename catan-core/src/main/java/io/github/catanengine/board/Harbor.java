package io.github.catanengine.board;

import io.github.catanengine.cards.Resource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kind of harbor: 3:1 for any card, or 2:1 for one resource. Equal by kind. */
public final class Harbor {
  /** Takes three alike of any card. */
  public static final Harbor ANY = new Harbor(Optional.empty());

  private final Optional<Resource> resource;

  private Harbor(Optional<Resource> resource) {
    this.resource = resource;
  }

  /** Returns the harbor that takes two of a resource. */
  public static Harbor of(Resource resource) {
    return new Harbor(Optional.of(resource));
  }

  /** Returns the one resource that it takes, or nothing if it takes any. */
  public Optional<Resource> resource() {
    return resource;
  }

  /** Returns how many cards it takes for one. */
  public int rate() {
    return resource.isPresent() ? 2 : 3;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Harbor that && resource.equals(that.resource);
  }

  @Override
  public int hashCode() {
    return resource.hashCode();
  }

  @Override
  public String toString() {
    return resource.map(Resource::name).orElse("any");
  }
}
