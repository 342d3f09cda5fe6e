package io.github.catanengine.board;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A layout of hexes, number tokens and harbors, and the hex where the robber starts. Immutable, and
 * equal by all of those.
 *
 * <p>Lists of places have the same order and spelling on all boards of one shape.
 */
public final class Board {
  private static final Board BEGINNER = BeginnerBoard.lay();

  private final Outline outline;
  private final Terrain[] terrains;
  private final int[] tokens;
  private final ImmutableMap<Side, Harbor> harbors;
  private final Hex robber;

  /** Takes over the arrays, which follow the outline's hexes. A hex with no token has 0. */
  Board(
      Outline outline,
      Terrain[] terrains,
      int[] tokens,
      ImmutableMap<Side, Harbor> harbors,
      Hex robber) {
    this.outline = outline;
    this.terrains = terrains;
    this.tokens = tokens;
    this.harbors = harbors;
    this.robber = robber;
  }

  /** Returns the rulebook's fixed layout for beginners. */
  public static Board beginner() {
    return BEGINNER;
  }

  /** Returns a builder for a custom board. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns a builder that starts from this board. */
  public Builder toBuilder() {
    Builder builder = contains(robber) ? builder().robber(robber) : builder().robberOffBoard();
    for (int i = 0; i < terrains.length; i++) {
      builder.put(outline.hexes.get(i), terrains[i], tokens[i]);
    }
    harbors.forEach(builder::harbor);
    return builder;
  }

  /**
   * Returns this board with another terrain on a hex, and a number token or none.
   *
   * @throws IllegalArgumentException if the hex is not on the board, or a builder would refuse it
   */
  public Board with(Hex hex, Terrain terrain, OptionalInt token) {
    int index = indexOf(hex);
    token.ifPresent(number -> Builder.checkToken(hex, terrain, number));
    if (terrain.isLand() != terrains[index].isLand()) {
      return toBuilder().put(hex, terrain, token.orElse(0)).build();
    }
    Board changed = new Board(outline, terrains.clone(), tokens.clone(), harbors, robber);
    changed.terrains[index] = terrain;
    changed.tokens[index] = token.orElse(0);
    return changed;
  }

  /** Returns the hexes, in reading order. */
  public List<Hex> hexes() {
    return outline.hexes;
  }

  /** Returns the hexes of one terrain, in reading order. */
  public List<Hex> hexesOf(Terrain terrain) {
    ImmutableList.Builder<Hex> found = ImmutableList.builder();
    for (int i = 0; i < terrains.length; i++) {
      if (terrains[i].equals(terrain)) {
        found.add(outline.hexes.get(i));
      }
    }
    return found.build();
  }

  /** Returns every corner of a hex, once. */
  public List<Corner> corners() {
    return outline.corners;
  }

  /** Returns every side of a hex, once. */
  public List<Side> sides() {
    return outline.sides;
  }

  /** Returns whether the place is a hex of this board, or a corner or side of one. */
  public boolean contains(Place place) {
    return outline.indexOf(place) >= 0;
  }

  /**
   * Returns what covers a hex.
   *
   * @throws IllegalArgumentException if it is not on the board
   */
  public Terrain terrain(Hex hex) {
    return terrains[indexOf(hex)];
  }

  /**
   * Returns a hex's number, if it has a token.
   *
   * @throws IllegalArgumentException if it is not on the board
   */
  public OptionalInt token(Hex hex) {
    int token = tokens[indexOf(hex)];
    return token == 0 ? OptionalInt.empty() : OptionalInt.of(token);
  }

  private int indexOf(Hex hex) {
    int index = outline.indexOf(hex);
    checkArgument(index >= 0, "%s is not on the board", hex);
    return index;
  }

  /** Returns the harbors by the side that they lie on, in the order of {@link #sides}. */
  public Map<Side, Harbor> harbors() {
    return harbors;
  }

  /** Returns where the robber starts: a hex that the board does not have, if it starts off it. */
  public Hex robberStart() {
    return robber;
  }

  /**
   * Returns the hex that stands for "off the board", as in {@link #robberStart}. It is none of this
   * board's.
   */
  public Hex offBoard() {
    return offBoard(outline);
  }

  private static Hex offBoard(Outline outline) {
    return IntStream.iterate(99, column -> column - 1)
        .mapToObj(column -> Hex.of(Grid.ROWS - 1, column))
        .filter(hex -> outline.indexOf(hex) < 0)
        .findFirst()
        .orElseThrow();
  }

  /** Returns the hexes of this board that meet at a corner. */
  public List<Hex> hexesAt(Corner corner) {
    return corner.hexes().stream().filter(this::contains).collect(toImmutableList());
  }

  /** Returns the hexes of this board that a side borders. */
  public List<Hex> hexesAt(Side side) {
    return side.hexes().stream().filter(this::contains).collect(toImmutableList());
  }

  /** Returns the sides of this board that end at a corner. */
  public List<Side> sidesAt(Corner corner) {
    return hexesAt(corner).stream()
        .flatMap(hex -> hex.sides().stream())
        .filter(side -> side.corners().contains(corner))
        .distinct()
        .map(side -> outline.sides.get(outline.indexOf(side)))
        .collect(toImmutableList());
  }

  /** Returns the corners of this board that are one side away from a corner. */
  public List<Corner> neighbors(Corner corner) {
    return sidesAt(corner).stream()
        .flatMap(side -> side.corners().stream())
        .filter(end -> !end.equals(corner))
        .map(end -> outline.corners.get(outline.indexOf(end)))
        .collect(toImmutableList());
  }

  /** Returns the harbors that a building on a corner can use. */
  public List<Harbor> harborsAt(Corner corner) {
    return sidesAt(corner).stream()
        .flatMap(side -> Stream.ofNullable(harbors.get(side)))
        .collect(toImmutableList());
  }

  /** Returns whether the hexes, tokens and harbors are the same, wherever the robber starts. */
  public boolean hasLayoutOf(Board other) {
    return Arrays.equals(tokens, other.tokens)
        && Arrays.equals(terrains, other.terrains)
        && outline.hexes.equals(other.outline.hexes)
        && harbors.equals(other.harbors);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Board that && hasLayoutOf(that) && robber.equals(that.robber));
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(terrains), Arrays.hashCode(tokens), harbors, robber);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "Board[", "]");
    for (int i = 0; i < terrains.length; i++) {
      text.add(outline.hexes.get(i) + " " + terrains[i] + (tokens[i] == 0 ? "" : " " + tokens[i]));
    }
    return text.add("harbors " + harbors).add("robber " + robber).toString();
  }

  /** Lays out a custom board. A later call for the same hex or side replaces the earlier one. */
  public static final class Builder {
    private static final int LONGEST_ROW = 26;

    private final Map<Hex, Tile> tiles = new TreeMap<>();
    private final Map<Side, Harbor> harbors = new LinkedHashMap<>();
    private @Nullable Hex robber;
    private boolean robberOff;

    private record Tile(Terrain terrain, int token) {}

    private Builder() {}

    /**
     * Adds a hex with a number token.
     *
     * @throws IllegalArgumentException if the terrain takes no token, or there is no such token
     */
    @CanIgnoreReturnValue
    public Builder hex(Hex hex, Terrain terrain, int token) {
      checkToken(hex, terrain, token);
      return put(hex, terrain, token);
    }

    private static void checkToken(Hex hex, Terrain terrain, int token) {
      checkArgument(terrain.isNumbered(), "%s: %s takes no number token", hex, terrain);
      checkArgument(isToken(token), "%s: number tokens are 2 to 6 and 8 to 12, not %s", hex, token);
    }

    /**
     * Adds a hex without a number token, such as the desert.
     *
     * @throws IllegalArgumentException if the terrain needs a token
     */
    @CanIgnoreReturnValue
    public Builder hex(Hex hex, Terrain terrain) {
      checkArgument(!terrain.isNumbered(), "%s: %s needs a number token", hex, terrain);
      return put(hex, terrain, 0);
    }

    /** Adds a hex that has no number token, whatever its terrain, and so produces nothing. */
    @CanIgnoreReturnValue
    public Builder blankHex(Hex hex, Terrain terrain) {
      return put(hex, terrain, 0);
    }

    static boolean isToken(int number) {
      return number >= 2 && number <= 12 && number != 7;
    }

    @CanIgnoreReturnValue
    private Builder put(Hex hex, Terrain terrain, int token) {
      tiles.put(hex, new Tile(terrain, token));
      return this;
    }

    /** Adds a harbor, which must lie on the coast: on a side with land on one hand only. */
    @CanIgnoreReturnValue
    public Builder harbor(Side side, Harbor harbor) {
      harbors.put(requireNonNull(side), requireNonNull(harbor));
      return this;
    }

    /** Sets where the robber starts. The default is the first desert. */
    @CanIgnoreReturnValue
    public Builder robber(Hex hex) {
      robber = requireNonNull(hex);
      robberOff = false;
      return this;
    }

    /** Has the robber start off the board. */
    @CanIgnoreReturnValue
    public Builder robberOffBoard() {
      robberOff = true;
      return this;
    }

    /** Takes the harbor off a side, if it has one. */
    @CanIgnoreReturnValue
    public Builder removeHarbor(Side side) {
      harbors.remove(side);
      return this;
    }

    /**
     * Returns the board.
     *
     * @throws IllegalArgumentException if it has fewer than two hexes, no land, more than 26 hexes
     *     in a row, a harbor off the coast, or no place on land for the robber
     */
    public Board build() {
      checkArgument(
          tiles.size() >= 2 && tiles.keySet().stream().anyMatch(this::isLand),
          "a board needs at least two hexes, and land");
      int[] rows = new int[Grid.ROWS];
      for (Hex hex : tiles.keySet()) {
        checkArgument(
            ++rows[hex.row()] <= LONGEST_ROW, "%s: a row has %s hexes at most", hex, LONGEST_ROW);
      }
      Outline outline = Outline.of(tiles.keySet());
      return new Board(
          outline,
          tiles.values().stream().map(Tile::terrain).toArray(Terrain[]::new),
          tiles.values().stream().mapToInt(Tile::token).toArray(),
          coast(outline),
          robberOff ? offBoard(outline) : robberStart());
    }

    private boolean isLand(Hex hex) {
      Tile tile = tiles.get(hex);
      return tile != null && tile.terrain().isLand();
    }

    private ImmutableMap<Side, Harbor> coast(Outline outline) {
      for (Side side : harbors.keySet()) {
        checkArgument(
            side.hexes().stream().filter(this::isLand).count() == 1,
            "the harbor on %s is not on the coast",
            side);
      }
      return Maps.toMap(
          Iterables.filter(outline.sides, harbors::containsKey),
          side -> requireNonNull(harbors.get(side)));
    }

    private Hex robberStart() {
      if (robber != null) {
        checkArgument(isLand(robber), "the robber's hex %s is not land on the board", robber);
        return robber;
      }
      return tiles.entrySet().stream()
          .filter(tile -> tile.getValue().terrain().equals(Terrain.DESERT))
          .map(Map.Entry::getKey)
          .findFirst()
          .orElseThrow(
              () -> new IllegalArgumentException("a board with no desert must place the robber"));
    }
  }
}
