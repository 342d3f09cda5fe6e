package io.github.catanengine.spi;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Board;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A house rule or an expansion. Immutable, and equal to another by name and settings.
 *
 * <p>The engine asks a variant three things, in this order: what it {@linkplain #equip puts in the
 * box}, how it {@linkplain #resolve settles} what it leaves to the seed, and which {@linkplain
 * #define rules it changes}. All three may be called many times and from any thread. Whatever
 * changes during a game belongs in a {@link StateKey}, never in a field.
 *
 * <p>Variants compose by {@link #order} and then by name, however they were listed. Each hook gets
 * the answer of the one before as its {@code usual} value.
 */
public abstract class Variant {
  private final Settings settings;

  /** Makes the variant with the settings that its factory was given. */
  protected Variant(Settings settings) {
    this.settings = requireNonNull(settings);
  }

  /** Returns the name that records and the command line use. */
  public final String name() {
    return settings.factory().name();
  }

  /** Returns the settings. */
  public final Settings settings() {
    return settings;
  }

  /** Returns when this variant applies among others: lower is earlier. The default is 0. */
  public int order() {
    return 0;
  }

  /**
   * Changes the components and the number of seats. It may not depend on a setting that is left to
   * the seed. The default changes nothing.
   */
  public void equip(Equipment box) {}

  /**
   * Returns this variant with every setting filled in that it leaves to the seed, so that a saved
   * game needs no generator. A variant with nothing left open returns itself, as the default does.
   *
   * @param random derived from the seed, for this variant alone
   * @throws IllegalArgumentException if the variant cannot be played on this board
   */
  public Variant resolve(Board board, RandomGenerator random) {
    return this;
  }

  /**
   * Changes the rules. Called on the resolved variant; the default changes nothing. Unless it asks
   * for the {@linkplain Rules#board board}, one call may serve every game of a configuration in
   * which the variants resolve to the same objects.
   *
   * @throws IllegalArgumentException if the variant cannot be played in this game
   */
  public void define(Rules rules) {}

  /**
   * Returns whether this variant may stand in for an equal one of its class, because it keeps
   * nothing but its settings. If all of a game's variants say so, games that differ in names and
   * seeds share one definition of the rules, which saves a server most of their memory. Rules that
   * ask for the {@linkplain Rules#board board} or the {@linkplain Rules#players players} are still
   * defined apart, and so are those of a variant that {@linkplain #resolve resolves} to a new
   * object for each game. The default is false.
   */
  public boolean isShareable() {
    return false;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Variant that && settings.equals(that.settings);
  }

  @Override
  public final int hashCode() {
    return settings.hashCode();
  }

  /** Returns the name and settings as a record spells them: {@code my-rule rounds=2}. */
  @Override
  public final String toString() {
    return settings.toString();
  }

  /**
   * Returns this variant with the settings that go with its own {@linkplain Equipment#map map}. It
   * is asked before {@link #resolve}, and only if the game is played on that map. The default
   * returns the variant itself.
   *
   * @param random the generator that {@code resolve} gets next
   */
  public Variant onOwnMap(int players, RandomGenerator random) {
    return this;
  }
}
