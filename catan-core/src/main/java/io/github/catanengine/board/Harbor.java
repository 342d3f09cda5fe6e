package io.github.catanengine.board;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.Map;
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

  /**
   * Reads {@code any} or one of the base game's resources, as a record would.
   *
   * @throws IllegalArgumentException if the word is neither
   */
  public static Harbor parse(String word) {
    Map<String, Harbor> kinds = new LinkedHashMap<>(Map.of(ANY.toString(), ANY));
    Resource.BASE.forEach(resource -> kinds.put(resource.name(), of(resource)));
    String meant = Reserved.ALIASES.getOrDefault(Words.fold(word), word);
    return requireNonNull(kinds.get(Choices.word("harbor", meant, kinds.keySet())));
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
