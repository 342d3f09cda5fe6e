package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A kind of bot: a name, and a way to make one for each game. Immutable. */
public final class Entrant {
  static final Function<RandomGenerator, Bot> UNIFORM = Entrant::uniform;
  private static final Entrant RANDOM = new Entrant("random", UNIFORM);

  private final String name;
  private final Function<RandomGenerator, ? extends Bot> maker;

  private Entrant(String name, Function<RandomGenerator, ? extends Bot> maker) {
    this.name = name;
    this.maker = requireNonNull(maker);
  }

  /**
   * Returns an entrant. Several threads may call the maker at once. Games can be repeated only if
   * its bots take all their chance from the generator that it is given.
   *
   * @throws IllegalArgumentException if the name is blank
   */
  public static Entrant of(String name, Function<RandomGenerator, ? extends Bot> maker) {
    checkArgument(!name.isBlank(), "a bot needs a name");
    return new Entrant(name, maker);
  }

  /** Returns {@code random}, whose bots pick each listed action with the same probability. */
  public static Entrant random() {
    return RANDOM;
  }

  private static Bot uniform(RandomGenerator random) {
    return view -> {
      List<Action> legal = view.legalActions();
      return legal.get(random.nextInt(legal.size()));
    };
  }

  /** Returns whether it is {@link #random}, perhaps from a registry, whose bots never fail. */
  public boolean isRandom() {
    return maker.equals(UNIFORM);
  }

  /** Returns the name under which results are reported. */
  public String name() {
    return name;
  }

  /** Returns a bot for one seat of one game, which keeps the generator for itself. */
  public Bot newBot(RandomGenerator random) {
    return requireNonNull(maker.apply(requireNonNull(random)), "the maker returned no bot");
  }

  @Override
  public String toString() {
    return name;
  }
}
