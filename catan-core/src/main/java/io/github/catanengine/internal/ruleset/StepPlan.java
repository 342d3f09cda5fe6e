package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.StepRule;
import io.github.catanengine.spi.Table;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What variants declare of a step. It is filled while they define, and then only read. */
public final class StepPlan implements StepRule {
  private final Author author;
  public final Step step;
  public final int number;

  final Set<Step> later = new LinkedHashSet<>();
  final Set<Step> earlier = new LinkedHashSet<>();
  public @Nullable Authored<Function<Game, List<Player>>> awaited;
  public @Nullable Authored<BiConsumer<Table, Player>> effect;
  public Authored<BiPredicate<Game, Player>>[] skips = Authored.none();
  public Authored<BiConsumer<Table, Runnable>>[] replacements = Authored.none();
  public boolean holdsAwards;

  /** The hexes to whose numbers the step is kept, or none if it follows every production. */
  public @Nullable PlaceSet<Hex> watched;

  /** The terrain to whose numbers the step is kept, if it is. */
  public @Nullable Terrain watchedTerrain;

  /** The base game's purchases that answer it. */
  public final Set<Class<? extends Action>> purchases = new LinkedHashSet<>();

  /** The phase in which a variant's step waits, unless it does something by itself. */
  public int phase = Catalogue.NONE;

  /** The verbs that are worth waiting for in it, but for the base game's own. */
  public Verb<?>[] answers = {};

  private final @Nullable Topology places;

  StepPlan(Author author, Step step, int number, @Nullable Topology places) {
    this.author = author;
    this.step = step;
    this.number = number;
    this.places = places;
  }

  public boolean isBase() {
    return number < Sequence.BASE.size();
  }

  /** Returns whether a variant has given the step a place in the sequence. */
  public boolean isPlaced() {
    return !earlier.isEmpty() || !later.isEmpty();
  }

  /** Returns whether the step is one of the base game's that no variant has touched. */
  public boolean isPlain() {
    return isBase() && skips.length + replacements.length == 0;
  }

  @CanIgnoreReturnValue
  private StepRule own(Runnable change) {
    checkArgument(!isBase(), "%s can only skip or replace the step %s", author.name(), step);
    author.name();
    change.run();
    return this;
  }

  @Override
  public StepRule before(Step... steps) {
    return own(() -> Collections.addAll(later, steps));
  }

  @Override
  public StepRule after(Step... steps) {
    return own(() -> Collections.addAll(earlier, steps));
  }

  @Override
  public StepRule awaits(Function<Game, List<Player>> players) {
    return own(() -> awaited = author.sign(players));
  }

  @Override
  public StepRule onlyForNumbersOf(Collection<Hex> hexes) {
    return own(() -> watched = PlaceSet.of(requireNonNull(places), hexes));
  }

  @Override
  public StepRule onlyForNumbersOf(Terrain terrain) {
    return own(() -> watchedTerrain = requireNonNull(terrain));
  }

  @Override
  public StepRule answeredBy(Class<? extends Action> purchase) {
    return own(() -> purchases.add(requireNonNull(purchase)));
  }

  @Override
  public StepRule holdsAwards() {
    return own(() -> holdsAwards = true);
  }

  @Override
  public StepRule skipWhen(BiPredicate<Game, Player> skipped) {
    checkArgument(number != Sequence.TURN, "%s cannot skip the step %s", author.name(), step);
    skips = author.add(skips, skipped);
    return this;
  }

  @Override
  public StepRule replace(BiConsumer<Table, Runnable> replacement) {
    checkArgument(
        number != Sequence.TURN && number != Sequence.ROBBER && number != Sequence.FREE_ROAD,
        "%s cannot replace the step %s",
        author.name(),
        step);
    replacements = author.add(replacements, replacement);
    return this;
  }

  @Override
  public void does(BiConsumer<Table, Player> does) {
    checkArgument(
        effect == null,
        "%s adds the step %s, which %s has too",
        author.name(),
        step,
        effect == null ? "" : effect.variant());
    own(() -> effect = author.sign(does));
  }
}
