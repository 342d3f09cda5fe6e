package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.model.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The steps of a game, and the order in which they come. */
public final class Sequence {
  // The base game's steps have the same numbers in every game.
  public static final int OPENING_ROLL = 0;
  public static final int DRAFT = 1;
  public static final int TURN = 2;
  public static final int DICE = 3;
  public static final int PRODUCTION = 4;
  public static final int SEVEN = 5;
  public static final int MAIN = 6;
  public static final int ROBBER = 7;
  public static final int FREE_ROAD = 8;

  static final ImmutableList<Step> BASE =
      ImmutableList.of(
          Step.OPENING_ROLL,
          Step.DRAFT,
          Step.TURN,
          Step.DICE,
          Step.PRODUCTION,
          Step.SEVEN,
          Step.MAIN,
          Step.ROBBER,
          Step.FREE_ROAD);

  private static final int MOST_STEPS = 120;

  /** Variants' steps lie in gaps. Gap n is before step n, but this one follows each production. */
  private static final int FOLLOWING = SEVEN;

  private static final int NOWHERE = -1;

  public final Kinds<Step> steps;
  private final StepPlan[] plans;

  /** From the opening roll to the end of a turn, after which the sequence goes back to TURN. */
  public final StepPlan[] main;

  /** The steps that follow each production. */
  public final StepPlan[] following;

  private final int[] positions = new int[MAIN + 1];

  /** Whether anything but the base game's rules comes between one turn and the next one's roll. */
  public final boolean amendsTurns;

  /** The same, from the dice to the main phase, apart from what follows production. */
  public final boolean amendsRolls;

  /** Collects the steps that variants name. */
  public static final class Builder {
    private final Map<Step, StepPlan> plans = new LinkedHashMap<>();
    private final Author author;
    private final @Nullable Topology places;

    /** Starts with the base game's steps. Without a board, no variant can add any. */
    public Builder(Author author, @Nullable Topology places) {
      this.author = author;
      this.places = places;
      BASE.forEach(this::plan);
    }

    @CanIgnoreReturnValue
    public StepPlan plan(Step step) {
      checkArgument(plans.size() < MOST_STEPS, "a game has %s steps at most", MOST_STEPS);
      return plans.computeIfAbsent(step, key -> new StepPlan(author, key, plans.size(), places));
    }

    public boolean has(Step step) {
      return plans.containsKey(step);
    }

    public Sequence build() {
      return new Sequence(plans);
    }
  }

  private Sequence(Map<Step, StepPlan> all) {
    steps = new Kinds<>("step", all.keySet());
    plans = all.values().toArray(new StepPlan[0]);
    int[] gaps = gaps();
    List<StepPlan> sorted = sorted(gaps);
    List<StepPlan> order = new ArrayList<>();
    for (int gap = 0; gap <= MAIN + 1; gap++) {
      order.addAll(gap == FOLLOWING ? List.of() : within(sorted, gaps, gap));
      if (gap <= MAIN) {
        positions[gap] = order.size();
        order.add(plans[gap]);
      }
    }
    main = order.toArray(new StepPlan[0]);
    following = within(sorted, gaps, FOLLOWING).toArray(new StepPlan[0]);
    amendsTurns =
        !isPlain(positions[TURN], positions[DICE]) || !isPlain(positions[MAIN], main.length - 1);
    amendsRolls = !isPlain(positions[DICE] + 1, positions[MAIN]);
  }

  private boolean isPlain(int from, int to) {
    return Arrays.stream(main, from, to + 1).allMatch(StepPlan::isPlain);
  }

  private static List<StepPlan> within(List<StepPlan> sorted, int[] gaps, int gap) {
    return sorted.stream().filter(plan -> gaps[plan.number] == gap).toList();
  }

  /** A step lies as close as it can after the base game's steps that it names, or else before. */
  private int[] gaps() {
    int[] gaps = new int[plans.length];
    Arrays.setAll(gaps, number -> gapByBase(plans[number]));
    for (int pass = BASE.size(); pass < plans.length; pass++) {
      for (StepPlan plan : plans) {
        for (Step other : Iterables.concat(plan.earlier, plan.later)) {
          if (gaps[plan.number] == NOWHERE && steps.find(other) >= 0) {
            gaps[plan.number] = gaps[steps.find(other)];
          }
        }
      }
    }
    return gaps;
  }

  private static int gapByBase(StepPlan plan) {
    OptionalInt least = anchors(plan, plan.earlier).map(step -> step + 1).max();
    OptionalInt most =
        anchors(plan, plan.later).map(step -> step == SEVEN ? PRODUCTION : step).min();
    checkArgument(
        least.orElse(0) <= most.orElse(MAIN + 1), "the step %s can come nowhere", plan.step);
    return least.orElse(most.orElse(NOWHERE));
  }

  private static IntStream anchors(StepPlan plan, Set<Step> named) {
    checkArgument(
        !named.contains(Step.ROBBER) && !named.contains(Step.FREE_ROAD),
        "the step %s is placed by one that is not in the sequence",
        plan.step);
    return named.stream().mapToInt(BASE::indexOf).filter(step -> step >= 0);
  }

  /** Returns the placed steps as they were declared, but each after those that it must follow. */
  private List<StepPlan> sorted(int[] gaps) {
    List<StepPlan> left = new ArrayList<>(List.of(plans));
    left.removeIf(plan -> gaps[plan.number] == NOWHERE);
    left.sort(Comparator.comparingInt(plan -> gaps[plan.number]));
    List<StepPlan> sorted = new ArrayList<>();
    while (!left.isEmpty()) {
      int gap = gaps[left.get(0).number];
      StepPlan next =
          left.stream()
              .filter(plan -> gaps[plan.number] == gap)
              .filter(plan -> left.stream().noneMatch(other -> precedes(other, plan)))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "no order suits the step " + left.get(0).step + " and those it names"));
      left.remove(next);
      sorted.add(next);
    }
    return sorted;
  }

  private static boolean precedes(StepPlan one, StepPlan other) {
    return one.later.contains(other.step) || other.earlier.contains(one.step);
  }

  public StepPlan plan(int number) {
    return plans[number];
  }

  /** Returns the plan of a step that the game must have. */
  public StepPlan plan(Step step) {
    return plans[steps.indexOf(step)];
  }

  public List<StepPlan> plans() {
    return Arrays.asList(plans);
  }

  /** Returns where one of the base game's steps is in {@link #main}. */
  public int positionOf(int base) {
    return positions[base];
  }

  /** Returns the position that follows one in {@link #main}. */
  public int after(int position) {
    return position + 1 < main.length ? position + 1 : positions[TURN];
  }

  /** Returns whether a phase is that of a step. */
  public boolean waitsIn(int phase) {
    for (StepPlan plan : plans) {
      if (plan.phase == phase) {
        return true;
      }
    }
    return false;
  }
}
