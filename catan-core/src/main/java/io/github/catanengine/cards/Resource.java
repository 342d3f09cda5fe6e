package io.github.catanengine.cards;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of card that players hold in their hands, discard, steal and trade. Variants may add
 * kinds.
 *
 * <p>Kinds are equal by name and by being commodities or not. They sort with the five of the base
 * game first, in the order of {@link #BASE}, and then by name.
 */
public final class Resource implements Comparable<Resource> {
  /** From hills. */
  public static final Resource BRICK = new Resource("brick", 0, false);

  /** From forests. */
  public static final Resource LUMBER = new Resource("lumber", 1, false);

  /** From pastures. */
  public static final Resource WOOL = new Resource("wool", 2, false);

  /** From fields. */
  public static final Resource GRAIN = new Resource("grain", 3, false);

  /** From mountains. */
  public static final Resource ORE = new Resource("ore", 4, false);

  /** The five resources of the base game. */
  public static final List<Resource> BASE = ImmutableList.of(BRICK, LUMBER, WOOL, GRAIN, ORE);

  static final int ADDED = 5;

  private final String name;
  private final boolean commodity;
  private final Outcome outcome;
  final int rank;

  private Resource(String name, int rank, boolean commodity) {
    this.name = Words.checkName(name);
    this.rank = rank;
    this.commodity = commodity;
    this.outcome = Outcome.named(name);
  }

  /**
   * Returns the resource of that name: one of the base game, or a new one that every rule treats
   * like those.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static Resource named(String name) {
    for (Resource resource : BASE) {
      if (resource.name.equals(name)) {
        return resource;
      }
    }
    return new Resource(name, ADDED, false);
  }

  /**
   * Returns a commodity: a card that is discarded, stolen and traded like a resource, but that
   * Monopoly and Year of Plenty cannot name.
   *
   * @throws IllegalArgumentException if the name is malformed or belongs to a base resource
   */
  public static Resource commodity(String name) {
    checkArgument(named(name).rank == ADDED, "%s is a resource of the base game", name);
    return new Resource(name, ADDED, true);
  }

  /** Returns the name that records use. */
  public String name() {
    return name;
  }

  /** Returns whether this kind was made by {@link #commodity}. */
  public boolean isCommodity() {
    return commodity;
  }

  /** Returns the outcome of a theft that takes this card. */
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public int compareTo(Resource other) {
    int order = rank != other.rank ? Integer.compare(rank, other.rank) : name.compareTo(other.name);
    return order != 0 ? order : Boolean.compare(commodity, other.commodity);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (rank == ADDED
            && other instanceof Resource that
            && name.equals(that.name)
            && commodity == that.commodity);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
