package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Table;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** What variants change about the actions with one verb. */
public record Amendments(
    ImmutableList<Restriction<?>> restrictions,
    ImmutableList<Waiver<?>> waivers,
    ImmutableList<Replacement<?>> replacements) {

  public static final Amendments NONE =
      new Amendments(ImmutableList.of(), ImmutableList.of(), ImmutableList.of());

  /** A condition added to a type of action. */
  public record Restriction<A extends Action>(Class<A> type, Authored<Requirement<A>> rule) {
    public boolean allows(Game game, Action action) {
      return !type.isInstance(action) || rule.test(code -> code.isMet(game, type.cast(action)));
    }

    public Refusal refusal(Game game, Action action) {
      return rule.ask(code -> code.refusal(game, type.cast(action)));
    }
  }

  /** A condition lifted from a type of action. */
  public record Waiver<A extends Action>(
      Refusal.Code rule, Class<A> type, Authored<BiPredicate<Game, A>> when) {
    public boolean lifts(Refusal.Code code, Game game, Action action) {
      return rule.equals(code)
          && type.isInstance(action)
          && when.test(test -> test.test(game, type.cast(action)));
    }
  }

  /** Another effect for a type of action. */
  public record Replacement<A extends Action>(Class<A> type, Authored<Hook.Replacement<A>> effect) {
    public void apply(Table table, Action action, Runnable usual) {
      if (type.isInstance(action)) {
        effect.run(code -> code.apply(table, type.cast(action), usual));
      } else {
        usual.run();
      }
    }
  }

  /** Returns those that can concern actions of a declared type. Resigning must be named. */
  public Amendments concerning(Class<?> declared) {
    Predicate<Class<?>> related =
        type ->
            (type.isAssignableFrom(declared) && declared != Resign.class)
                || declared.isAssignableFrom(type);
    return new Amendments(
        ImmutableList.copyOf(Iterables.filter(restrictions, one -> related.test(one.type()))),
        ImmutableList.copyOf(Iterables.filter(waivers, one -> related.test(one.type()))),
        ImmutableList.copyOf(Iterables.filter(replacements, one -> related.test(one.type()))));
  }

  public boolean hasRestrictions() {
    return !restrictions.isEmpty();
  }

  public boolean hasWaivers() {
    return !waivers.isEmpty();
  }

  public boolean changesLegality() {
    return hasRestrictions() || hasWaivers();
  }

  public boolean waivesOnly(Refusal.Code code) {
    for (int i = 0; i < waivers.size(); i++) {
      if (!waivers.get(i).rule().equals(code)) {
        return false;
      }
    }
    return true;
  }

  public boolean mayWaive(Refusal.Code code) {
    return waivers.stream().anyMatch(waiver -> waiver.rule().equals(code));
  }

  /** A waiver changes what is paid. */
  public boolean changesEffect() {
    return !replacements.isEmpty() || !waivers.isEmpty();
  }
}
