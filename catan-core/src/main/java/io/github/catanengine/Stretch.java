package io.github.catanengine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run of a history's older steps, packed: one state, and the actions and outcomes after it. */
final class Stretch {
  static final int LENGTH = 64;

  private final @Nullable Stretch earlier;
  private final int number;
  private final GameState from;
  private final Action[] actions = new Action[LENGTH];
  private final @Nullable Outcome[] outcomes = new Outcome[LENGTH];

  Stretch(@Nullable Stretch earlier, List<Events> steps) {
    this.earlier = earlier;
    this.number = earlier == null ? 0 : earlier.number + 1;
    this.from = steps.get(0).before();
    for (int i = 0; i < LENGTH; i++) {
      actions[i] = steps.get(i).action();
      outcomes[i] = steps.get(i).outcome().orElse(null);
    }
  }

  @Nullable Stretch earlier() {
    return earlier;
  }

  /** Returns how many steps this stretch and all earlier ones have. */
  int end() {
    return (number + 1) * LENGTH;
  }

  /** Returns this stretch or an earlier one, by the index of a step in it. */
  Stretch holding(int step) {
    Stretch stretch = this;
    while (stretch.number > step / LENGTH) {
      stretch = requireNonNull(stretch.earlier);
    }
    return stretch;
  }

  List<Action> actions() {
    return Arrays.asList(actions);
  }

  List<Optional<Outcome>> outcomes() {
    return Lists.transform(Arrays.asList(outcomes), Optional::ofNullable);
  }

  /** Takes the first steps again. */
  List<Events> replay(int count) {
    List<Events> steps = new ArrayList<>(count);
    GameState state = from;
    for (int i = 0; i < count; i++) {
      Outcome outcome = outcomes[i];
      steps.add(outcome == null ? state.apply(actions[i]) : state.apply(actions[i], outcome));
      state = steps.get(i).state();
    }
    return steps;
  }

  /** Returns the parts of all stretches up to one and then some more, unpacked as they are read. */
  static <T> List<T> join(@Nullable Stretch last, Function<Stretch, List<T>> parts, List<T> more) {
    if (last == null) {
      return more;
    }
    Stretch[] all = new Stretch[last.number + 1];
    for (Stretch stretch = last; stretch != null; stretch = stretch.earlier) {
      all[stretch.number] = stretch;
    }
    return new Joined<>(all, parts, more);
  }

  private static final class Joined<T> extends AbstractList<T> {
    private final Stretch[] stretches;
    private final Function<Stretch, List<T>> unpack;
    private final List<T> more;
    private volatile Unpacked<T> latest = new Unpacked<>(-1, List.of());

    private record Unpacked<T>(int number, List<T> parts) {}

    Joined(Stretch[] stretches, Function<Stretch, List<T>> unpack, List<T> more) {
      this.stretches = stretches;
      this.unpack = unpack;
      this.more = more;
    }

    @Override
    public T get(int index) {
      int number = Objects.checkIndex(index, size()) / LENGTH;
      if (number == stretches.length) {
        return more.get(index % LENGTH);
      }
      Unpacked<T> unpacked = latest;
      if (unpacked.number() != number) {
        unpacked = new Unpacked<>(number, unpack.apply(stretches[number]));
        latest = unpacked;
      }
      return unpacked.parts().get(index % LENGTH);
    }

    @Override
    public int size() {
      return stretches.length * LENGTH + more.size();
    }
  }
}
