package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * A face-down stack with known contents and no order, from which items are taken in plain sight.
 * For items that a player keeps unseen, use a {@link Deck}.
 *
 * <p>Keep it in a constant, and {@link #declare} it in each game's rules.
 *
 * @param <T> the items' type, which is immutable and has value equality
 */
public final class Bag<T> {
  private static final Codec<BagChanged> CHANGED = Codec.of(BagChanged.class);

  private final StateKey<List<T>> key;
  private final Function<T, Outcome> spelling;
  private final Map<T, Outcome> outcomes = new ConcurrentHashMap<>();

  private Bag(StateKey<List<T>> key, Function<T, Outcome> spelling) {
    this.key = key;
    this.spelling = requireNonNull(spelling);
  }

  /**
   * Returns a bag whose outcomes name its items: an enum's constant {@code like-this}, an Integer
   * as the throw of one die, and anything else by its {@code toString}.
   *
   * @param name unique among the game's bags and the variant's states
   * @param item how an item is saved
   */
  public static <T> Bag<T> of(String name, Form<T> item) {
    return of(name, item, Bag::spell);
  }

  /** Returns a bag whose items have outcomes of your choice, a different one for each kind. */
  public static <T> Bag<T> of(String name, Form<T> item, Function<T, Outcome> spelling) {
    return new Bag<>(StateKey.of(name, item.list()), spelling);
  }

  static Outcome spell(Object item) {
    if (item instanceof Integer number) {
      return Outcome.dice(number);
    }
    return Outcome.named(item instanceof Enum<?> constant ? Words.of(constant) : item.toString());
  }

  /** Adds the bag to a game, with each item as often as it is in there. */
  public void declare(Rules rules, List<T> contents) {
    ImmutableMultiset<T> full = ImmutableMultiset.copyOf(contents);
    checkArgument(
        full.elementSet().stream().map(spelling).distinct().count() == full.elementSet().size(),
        "two kinds of item in the bag '%s' are spelled alike",
        this);
    rules.publicState(key, full.asList());
    rules
        .publicEvent(CHANGED)
        .changes(key, (now, change) -> change.bag().equals(name()) ? fold(full, now, change) : now);
    rules.invariant(
        "the bag '" + this + "' holds nothing that it did not hold at first",
        game -> contents(game).equals(inOrder(full, contents(game))));
    // Sorted, since a seed may shuffle what is declared.
    List<Outcome> kinds =
        full.elementSet().stream().map(this::outcome).sorted(comparing(Outcome::toString)).toList();
    rules.feature(
        name(),
        List.of(Axis.of(kinds)),
        (game, cells) -> contents(game).forEach(item -> cells.add(1, outcome(item))));
  }

  private List<T> fold(ImmutableMultiset<T> full, List<T> now, BagChanged change) {
    if (change.way() == BagChanged.Way.REFILLED) {
      return full.asList();
    }
    T item = find(full.elementSet().asList(), change.item().orElseThrow());
    List<T> items = new ArrayList<>(now);
    if (change.way() == BagChanged.Way.TAKEN) {
      checkArgument(items.remove(item), "the bag '%s' holds no %s", this, item);
      return ImmutableList.copyOf(items);
    }
    items.add(item);
    List<T> sorted = inOrder(full, items);
    checkArgument(sorted.size() == items.size(), "no %s is out of the bag '%s'", item, this);
    return sorted;
  }

  /** Returns as many of some items as a full bag has, in its order. */
  private static <T> List<T> inOrder(ImmutableMultiset<T> full, List<T> items) {
    List<T> left = new ArrayList<>(items);
    return full.stream().filter(left::remove).collect(ImmutableList.toImmutableList());
  }

  private T find(List<T> items, Outcome outcome) {
    for (T item : items) {
      if (outcome(item).equals(outcome)) {
        return item;
      }
    }
    throw new IllegalArgumentException("the bag '" + this + "' holds no " + outcome);
  }

  /** Returns the name. */
  public String name() {
    return key.name();
  }

  /** Returns what is in the bag, kind by kind as they were declared. */
  public List<T> contents(PublicGame game) {
    return game.state(key);
  }

  /** Returns how many items are in the bag. */
  public int size(PublicGame game) {
    return contents(game).size();
  }

  /** Returns the outcome that stands for an item. */
  public Outcome outcome(T item) {
    return outcomes.computeIfAbsent(item, spelling);
  }

  /** Returns the odds of a blind draw, which are empty if the bag is. */
  public Odds odds(PublicGame game) {
    Odds.Builder odds = Odds.builder();
    contents(game).forEach(item -> odds.add(outcome(item), 1));
    return odds.build();
  }

  /**
   * Takes out the item that chance picked, and returns it.
   *
   * @throws IllegalArgumentException if it is not in the bag
   */
  @CanIgnoreReturnValue
  public T draw(Table table, Outcome outcome) {
    T item = find(contents(table), outcome);
    take(table, item);
    return item;
  }

  /** Takes out an item, which must be in the bag. */
  public void take(Table table, T item) {
    table.emit(BagChanged.of(name(), BagChanged.Way.TAKEN, Optional.of(outcome(item))));
  }

  /** Puts back an item, which must have been taken out. */
  public void putBack(Table table, T item) {
    table.emit(BagChanged.of(name(), BagChanged.Way.PUT_BACK, Optional.of(outcome(item))));
  }

  /** Puts back all that was taken out. */
  public void refill(Table table) {
    table.emit(BagChanged.of(name(), BagChanged.Way.REFILLED, Optional.empty()));
  }

  @Override
  public String toString() {
    return name();
  }
}
