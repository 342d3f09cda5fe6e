package io.github.catanengine.internal.ruleset;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.internal.seating.Seated;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.StateKey;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** State that a variant adds, kept at one slot of an array. Public state redacts to itself. */
public record AddedState<S>(
    String variant,
    int slot,
    StateKey<S> key,
    S initial,
    Authored<Hook.Redactor<S>> redactor,
    Authored<Hook.Sampler<S>> sampler) {

  @SuppressWarnings("unchecked") // Only this state's own functions and form fill its slot.
  public S in(Object[] values) {
    return (S) values[slot];
  }

  /** Returns this state as it starts between some players. */
  @SuppressWarnings("unchecked") // A seated state returns its own type.
  public AddedState<S> seating(List<Player> players) {
    return initial instanceof Seated<?> seated
        ? new AddedState<>(variant, slot, key, (S) seated.startingWith(players), redactor, sampler)
        : this;
  }

  public Object redact(Object[] values, Optional<Player> viewer) {
    return redactor.ask(
        code -> requireNonNull(code.redact(in(values), viewer), "a redactor returned null"));
  }

  public Object sample(Game game, Object[] seen, RandomGenerator random) {
    return sampler.ask(
        code -> requireNonNull(code.sample(game, in(seen), random), "a sampler returned null"));
  }
}
