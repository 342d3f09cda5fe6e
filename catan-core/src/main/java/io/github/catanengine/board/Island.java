package io.github.catanengine.board;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The parts from which boards are dealt: a frame of hexes and harbor sides, with the terrain,
 * number tokens and harbors to shuffle into it. Immutable.
 *
 * <p>Dealing asks the generator for {@code nextInt(bound)} only, in an order that never changes.
 */
public final class Island {
  private static final int MOST_SHUFFLES = 100_000;
  private static final Island STANDARD =
      of(Board.beginner(), List.of(5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11));

  private final Outline outline;
  private final Terrain[] terrains;
  private final int[] tokens;
  private final Side[] coast;
  private final Harbor[] harbors;
  private final int[][] spirals;
  private final int[][] neighbors;

  private Island(Board model, List<Integer> tokens) {
    this.outline = Outline.of(model.hexes());
    this.terrains = model.hexes().stream().map(model::terrain).toArray(Terrain[]::new);
    this.tokens = tokens.stream().mapToInt(Integer::intValue).toArray();
    this.coast = model.harbors().keySet().toArray(new Side[0]);
    this.harbors = model.harbors().values().toArray(new Harbor[0]);
    this.spirals = Spirals.of(outline);
    Set<Hex> all = ImmutableSet.copyOf(model.hexes());
    this.neighbors =
        all.stream()
            .map(hex -> Spirals.neighbors(hex, all).stream().mapToInt(outline::indexOf).toArray())
            .toArray(int[][]::new);
  }

  /** Returns the 19 hexes and 9 harbors of the base game. */
  public static Island standard() {
    return STANDARD;
  }

  /**
   * Returns the island made of a board's parts.
   *
   * @param model any one layout; its own number tokens are ignored
   * @param tokens the number tokens in letter order, one for each hex that takes one
   * @throws IllegalArgumentException if the model has water or no desert, or the tokens do not fit
   */
  public static Island of(Board model, List<Integer> tokens) {
    List<Terrain> terrains = Lists.transform(model.hexes(), model::terrain);
    checkArgument(terrains.stream().allMatch(Terrain::isLand), "an island is all land");
    checkArgument(terrains.contains(Terrain.DESERT), "an island needs a desert for the robber");
    long numbered = terrains.stream().filter(Terrain::isNumbered).count();
    checkArgument(tokens.size() == numbered, "%s tokens for %s hexes", tokens.size(), numbered);
    checkArgument(
        tokens.stream().allMatch(Board.Builder::isToken), "number tokens are 2 to 6 and 8 to 12");
    return new Island(model, tokens);
  }

  /**
   * Deals a variable board: terrain and harbors shuffled, and the tokens in letter order from a
   * random corner hex, counter-clockwise and inward.
   */
  public Board variable(RandomGenerator random) {
    Terrain[] dealt = shuffled(terrains, random);
    return board(dealt, lay(dealt, tokens, spirals[random.nextInt(spirals.length)]), random);
  }

  /**
   * Deals a random board: the tokens shuffled too, with no 6 or 8 beside another 6 or 8.
   *
   * @throws IllegalArgumentException if the island has too many of those to keep them apart
   */
  public Board random(RandomGenerator random) {
    Terrain[] dealt = shuffled(terrains, random);
    Integer[] boxed = Arrays.stream(tokens).boxed().toArray(Integer[]::new);
    for (int shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
      int[] order = Arrays.stream(shuffled(boxed, random)).mapToInt(Integer::intValue).toArray();
      int[] laid = lay(dealt, order, spirals[0]);
      if (keepsRedNumbersApart(laid)) {
        return board(dealt, laid, random);
      }
    }
    throw new IllegalArgumentException("the island's 6s and 8s cannot be kept apart");
  }

  private static int[] lay(Terrain[] dealt, int[] order, int[] spiral) {
    int[] laid = new int[dealt.length];
    int next = 0;
    for (int hex : spiral) {
      laid[hex] = dealt[hex].isNumbered() ? order[next++] : 0;
    }
    return laid;
  }

  private boolean keepsRedNumbersApart(int[] laid) {
    IntPredicate red = hex -> laid[hex] == 6 || laid[hex] == 8;
    return IntStream.range(0, laid.length)
        .filter(red)
        .noneMatch(hex -> Arrays.stream(neighbors[hex]).anyMatch(red));
  }

  private Board board(Terrain[] dealt, int[] laid, RandomGenerator random) {
    Harbor[] kinds = shuffled(harbors, random);
    ImmutableMap.Builder<Side, Harbor> moored = ImmutableMap.builderWithExpectedSize(coast.length);
    for (int i = 0; i < coast.length; i++) {
      moored.put(coast[i], kinds[i]);
    }
    int desert = 0;
    while (laid[desert] != 0 || !dealt[desert].equals(Terrain.DESERT)) {
      desert++;
    }
    return new Board(outline, dealt, laid, moored.buildOrThrow(), outline.hexes.get(desert));
  }

  private static <T> T[] shuffled(T[] items, RandomGenerator random) {
    T[] shuffled = items.clone();
    for (int last = shuffled.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      T item = shuffled[other];
      shuffled[other] = shuffled[last];
      shuffled[last] = item;
    }
    return shuffled;
  }
}
