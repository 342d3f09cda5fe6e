package io.github.catanengine.spi;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Where a {@link Step} comes and what happens in it. Only this library implements it.
 *
 * <p>A variant's step either {@linkplain #does does} something by itself, or waits for an action
 * that {@linkplain ActionRule#answers answers} it. It comes when it is {@linkplain Table#schedule
 * scheduled}, and in the game's sequence if it is placed there. Each step of the sequence waits
 * until nothing is owed. Reactions run, and a win is looked for, between any two steps.
 *
 * <p>A step that waits is skipped for a player who has no answer to it, or can only {@linkplain
 * ActionRule#declines decline}. Everybody sees that, so it must not depend on a secret.
 */
public interface StepRule {
  /**
   * Places the variant's own step in the sequence, before others. Those that the game lacks are
   * ignored, so name a step of the base game too. Where the order is open, it is the variants'.
   */
  @CanIgnoreReturnValue
  StepRule before(Step... later);

  /** Places the variant's own step after others, as {@link #before} does. */
  @CanIgnoreReturnValue
  StepRule after(Step... earlier);

  /**
   * Says whom the step awaits, one after another, when the sequence reaches it. By default that is
   * the player on turn.
   */
  @CanIgnoreReturnValue
  StepRule awaits(Function<Game, List<Player>> players);

  /**
   * Keeps a step that follows production to the numbers that some hexes have at the time, with or
   * without the robber there. Other rolls then cost nothing.
   */
  @CanIgnoreReturnValue
  StepRule onlyForNumbersOf(Collection<Hex> hexes);

  /**
   * Does as {@link #onlyForNumbersOf(Collection)}, for the hexes that have a terrain at the time.
   */
  @CanIgnoreReturnValue
  StepRule onlyForNumbersOf(Terrain terrain);

  /** Lets a purchase of the base game, or another variant's action, answer the step for free. */
  @CanIgnoreReturnValue
  StepRule answeredBy(Class<? extends Action> purchase);

  /** Keeps all awards where they are while the step is scheduled, as a change is half made. */
  @CanIgnoreReturnValue
  StepRule holdsAwards();

  /** Skips the step, which may be anybody's but {@link Step#TURN}, for a player when it is due. */
  @CanIgnoreReturnValue
  StepRule skipWhen(BiPredicate<Game, Player> skipped);

  /**
   * Replaces what happens when the sequence reaches a step, or when one that does something by
   * itself is due. The replacement is given what would have happened, to run once or not at all.
   */
  @CanIgnoreReturnValue
  StepRule replace(BiConsumer<Table, Runnable> replacement);

  /** Says what the variant's own step does by itself, given whose it is. */
  void does(BiConsumer<Table, Player> effect);
}
