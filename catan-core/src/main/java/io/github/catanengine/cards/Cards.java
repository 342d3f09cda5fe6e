package io.github.catanengine.cards;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.chance.Odds;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some resource cards: a hand, a cost, one side of a trade. Immutable, and equal by counts.
 *
 * <p>No count is negative, and all together fit in an int. {@link #toString} gives the form that
 * records use: {@code 2 wool 1 ore}, or {@code none}.
 */
public final class Cards {
  private static final Cards NONE = new Cards(0, 0, 0, 0, 0, AddedCards.NONE);

  /** Up to three of each base resource, which is what most events carry: two bits a count. */
  private static final Cards[] FEW =
      IntStream.range(0, 1 << 10)
          .mapToObj(i -> new Cards(i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6 & 3, i >> 8, NONE.added))
          .toArray(Cards[]::new);

  private final int brick;
  private final int lumber;
  private final int wool;
  private final int grain;
  private final int ore;
  private final int size;
  private final AddedCards added;

  private Cards(int brick, int lumber, int wool, int grain, int ore, AddedCards added) {
    checkArgument((brick | lumber | wool | grain | ore) >= 0, "a count of cards is negative");
    this.brick = brick;
    this.lumber = lumber;
    this.wool = wool;
    this.grain = grain;
    this.ore = ore;
    this.added = added;
    long sum = (long) brick + lumber + wool + grain + ore + added.size();
    checkArgument(sum <= Integer.MAX_VALUE, "too many cards to count");
    this.size = (int) sum;
  }

  /** Returns no cards. */
  public static Cards none() {
    return NONE;
  }

  /**
   * Returns cards of one kind.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public static Cards of(int count, Resource resource) {
    return NONE.with(count, resource);
  }

  /** Returns one card for each argument: {@code of(WOOL, WOOL, ORE)} is 2 wool 1 ore. */
  public static Cards of(Resource... resources) {
    Cards cards = NONE;
    for (Resource resource : resources) {
      cards = cards.plus(1, resource);
    }
    return cards;
  }

  /**
   * Returns cards by their counts of the five base resources.
   *
   * @throws IllegalArgumentException if a count is negative
   */
  public static Cards ofCounts(int brick, int lumber, int wool, int grain, int ore) {
    return of(brick, lumber, wool, grain, ore, NONE.added);
  }

  private static Cards of(int brick, int lumber, int wool, int grain, int ore, AddedCards added) {
    boolean few = (brick | lumber | wool | grain | ore) >>> 2 == 0 && added.isEmpty();
    return few
        ? FEW[brick | lumber << 2 | wool << 4 | grain << 6 | ore << 8]
        : new Cards(brick, lumber, wool, grain, ore, added);
  }

  /** Returns how many of these cards are of one kind. */
  public int count(Resource resource) {
    return switch (resource.rank) {
      case 0 -> brick;
      case 1 -> lumber;
      case 2 -> wool;
      case 3 -> grain;
      case 4 -> ore;
      default -> added.count(resource);
    };
  }

  /** Returns how many cards these are. */
  public int size() {
    return size;
  }

  /** Returns whether there is no card. */
  public boolean isEmpty() {
    return size() == 0;
  }

  /** Returns the kinds of which there is at least one card, in their natural order. */
  public List<Resource> kinds() {
    ImmutableList.Builder<Resource> kinds = ImmutableList.builder();
    for (Resource resource : Resource.BASE) {
      if (count(resource) > 0) {
        kinds.add(resource);
      }
    }
    return kinds.addAll(added.kinds()).build();
  }

  /** Returns whether all the other cards are among these. */
  public boolean contains(Cards other) {
    return brick >= other.brick
        && lumber >= other.lumber
        && wool >= other.wool
        && grain >= other.grain
        && ore >= other.ore
        && added.contains(other.added);
  }

  /**
   * Returns these cards with the count of one kind replaced.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public Cards with(int count, Resource resource) {
    checkArgument(count >= 0, "there cannot be %s %s", count, resource);
    int rank = resource.rank;
    return of(
        rank == 0 ? count : brick,
        rank == 1 ? count : lumber,
        rank == 2 ? count : wool,
        rank == 3 ? count : grain,
        rank == 4 ? count : ore,
        rank == Resource.ADDED ? added.with(count, resource) : added);
  }

  /**
   * Returns these cards and some more of one kind, or fewer for a negative count.
   *
   * @throws IllegalArgumentException if that leaves a negative count, or too many to count
   */
  public Cards plus(int count, Resource resource) {
    long sum = (long) count(resource) + count;
    checkArgument(sum <= Integer.MAX_VALUE, "too many cards to count");
    return with((int) sum, resource);
  }

  /** Returns these cards together with the others. */
  public Cards plus(Cards other) {
    Cards sum = this;
    for (Resource resource : other.kinds()) {
      sum = sum.plus(other.count(resource), resource);
    }
    return sum;
  }

  /**
   * Returns these cards without the others.
   *
   * @throws IllegalArgumentException unless these {@linkplain #contains contain} the others
   */
  public Cards minus(Cards other) {
    checkArgument(contains(other), "%s cannot be taken from %s", other, this);
    Cards rest = this;
    for (Resource resource : other.kinds()) {
      rest = rest.plus(-other.count(resource), resource);
    }
    return rest;
  }

  /** Returns the odds of drawing one of these cards blindly. */
  public Odds odds() {
    Odds.Builder odds = Odds.builder();
    kinds().forEach(resource -> odds.add(resource.outcome(), count(resource)));
    return odds.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cards that
        && brick == that.brick
        && lumber == that.lumber
        && wool == that.wool
        && grain == that.grain
        && ore == that.ore
        && added.equals(that.added);
  }

  @Override
  public int hashCode() {
    return Objects.hash(brick, lumber, wool, grain, ore, added);
  }

  @Override
  public String toString() {
    return isEmpty()
        ? "none"
        : kinds().stream().map(kind -> count(kind) + " " + kind).collect(joining(" "));
  }
}
