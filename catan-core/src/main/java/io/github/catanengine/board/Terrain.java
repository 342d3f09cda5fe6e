package io.github.catanengine.board;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What covers a hex. Variants may add kinds. Kinds are equal when name and properties are. */
public final class Terrain {
  /** Produces brick. */
  public static final Terrain HILLS = producing("hills", Resource.BRICK);

  /** Produces lumber. */
  public static final Terrain FOREST = producing("forest", Resource.LUMBER);

  /** Produces wool. */
  public static final Terrain PASTURE = producing("pasture", Resource.WOOL);

  /** Produces grain. */
  public static final Terrain FIELDS = producing("fields", Resource.GRAIN);

  /** Produces ore. */
  public static final Terrain MOUNTAINS = producing("mountains", Resource.ORE);

  /** Produces nothing. */
  public static final Terrain DESERT = barren("desert");

  /** What a view's board has for a hex that lies face down. It is in no game's box. */
  public static final Terrain FACE_DOWN = barren("face-down");

  /** The six terrains of the base game. */
  public static final List<Terrain> BASE =
      ImmutableList.of(HILLS, FOREST, PASTURE, FIELDS, MOUNTAINS, DESERT);

  private final String name;
  private final Optional<Resource> resource;
  private final boolean numbered;
  private final boolean land;

  private Terrain(String name, Optional<Resource> resource, boolean numbered, boolean land) {
    this.name = Words.checkName(name);
    this.resource = resource;
    this.numbered = numbered;
    this.land = land;
  }

  /** Returns land that takes a number token and produces a resource. */
  public static Terrain producing(String name, Resource resource) {
    return new Terrain(name, Optional.of(resource), true, true);
  }

  /** Returns land that takes a number token but whose yield a variant decides, as of gold. */
  public static Terrain numbered(String name) {
    return new Terrain(name, Optional.empty(), true, true);
  }

  /** Returns land without a number token. */
  public static Terrain barren(String name) {
    return new Terrain(name, Optional.empty(), false, true);
  }

  /** Returns water: the robber stays off it, and roads and buildings need land beside them. */
  public static Terrain water(String name) {
    return new Terrain(name, Optional.empty(), false, false);
  }

  /** Returns the name that records use. */
  public String name() {
    return name;
  }

  /** Returns what it produces, if anything. */
  public Optional<Resource> resource() {
    return resource;
  }

  /** Returns whether a hex of this terrain carries a number token. */
  public boolean isNumbered() {
    return numbered;
  }

  /** Returns whether it is land rather than water. */
  public boolean isLand() {
    return land;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Terrain that
        && name.equals(that.name)
        && resource.equals(that.resource)
        && numbered == that.numbered
        && land == that.land;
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
