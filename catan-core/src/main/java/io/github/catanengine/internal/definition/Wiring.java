package io.github.catanengine.internal.definition;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.rules.AddedRule;
import io.github.catanengine.internal.rules.Resigning;
import io.github.catanengine.internal.rules.Rulebook;
import io.github.catanengine.internal.ruleset.ActionTerms;
import io.github.catanengine.internal.ruleset.AmendedVerbs;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Kinds;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Roster;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.model.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Connects the actions, steps and phases that variants have declared, once all are known. */
record Wiring(Hooks hooks, Box box, Roster.Shape shape, Claims claims) {

  void connect(Sequence.Builder steps, List<ActionTerms<?>> actions, Amendments amendments) {
    for (ActionTerms<?> action : actions) {
      Iterables.concat(action.answered, action.declined).forEach(steps::plan);
    }
    hooks.sequence = steps.build();
    hooks.holdsAwards = hooks.sequence.plans().stream().anyMatch(plan -> plan.holdsAwards);
    hooks.phases = phases(actions);
    hooks.sequence.plans().forEach(plan -> enlist(plan, actions));

    List<AddedRule<?>> added = new ArrayList<>();
    for (ActionTerms<?> action : actions) {
      added.add(
          Authored.configure(action.variant, () -> new AddedRule<>(action, hooks, box, shape)));
    }
    Catalogue catalogue =
        shape
            .catalogue()
            .plus(shape.parts(), Verb.numbered(Rulebook.RULES.size(), added))
            .with(shape.parts(), Resigning.beside(added));
    hooks.catalogue = catalogue;
    hooks.amendments =
        amendments.equals(Amendments.NONE)
            ? new Amendments[0]
            : catalogue.verbs().stream()
                .map(verb -> amendments.concerning(verb.type()))
                .toArray(Amendments[]::new);

    hooks.sequence.plans().forEach(plan -> findAnswers(plan, added));
    hooks.amendedDuring = new AmendedVerbs[hooks.phases.size()][];
    Arrays.setAll(hooks.amendedDuring, phase -> amendedDuring(phase, added));
    hooks.handsOverTable =
        !added.isEmpty()
            || hooks.reactions.length + hooks.completions.length > 0
            || !hooks.lines.positionLines.isEmpty()
            || !amendments.waivers().isEmpty()
            || !amendments.replacements().isEmpty()
            || !hooks.sequence.plans().stream().allMatch(StepPlan::isPlain);
  }

  /** A step that waits has a phase. Any other belongs to the variant that first names it. */
  private Kinds<Phase> phases(List<ActionTerms<?>> actions) {
    List<Phase> phases = new ArrayList<>(Phases.BASE);
    for (StepPlan plan : hooks.sequence.plans()) {
      if (!plan.isBase() && plan.effect == null) {
        checkArgument(
            !phases.contains(plan.step.phase()),
            "the step %s has the name of a phase of the base game",
            plan.step);
        plan.phase = phases.size();
        phases.add(plan.step.phase());
      }
    }
    List<Phase> shared = List.copyOf(phases);
    for (ActionTerms<?> action : actions) {
      for (Phase phase : action.phases) {
        if (!shared.contains(phase) && !claims.owns(action.variant, "phase", phase.name())) {
          Authored.configure(action.variant, () -> claim(action.variant, phase, phases));
        }
      }
    }
    checkArgument(phases.size() <= Phases.MOST, "a game has %s phases at most", Phases.MOST);
    return new Kinds<>("phase", phases);
  }

  private boolean claim(String variant, Phase phase, List<Phase> phases) {
    claims.claim(variant, "phase", phase.name(), false);
    return phases.add(phase);
  }

  /** Has the variants' actions that a step names answer it, as if they had said so themselves. */
  private static void enlist(StepPlan plan, List<ActionTerms<?>> actions) {
    for (ActionTerms<?> action : actions) {
      if (plan.purchases.remove(action.codec.type())) {
        action.answered.add(plan.step);
      }
    }
  }

  private void findAnswers(StepPlan plan, List<AddedRule<?>> added) {
    List<Verb<?>> answers = new ArrayList<>();
    for (Class<? extends Action> purchase : plan.purchases) {
      answers.add(
          Rulebook.PURCHASES.stream()
              .filter(rule -> rule.type() == purchase)
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          purchase.getSimpleName()
                              + " is no purchase of the base game, and no variant's action")));
    }
    added.stream().filter(rule -> rule.isWorthWaitingFor(plan)).forEach(answers::add);
    plan.answers = answers.toArray(new Verb<?>[0]);
    checkArgument(
        plan.phase == Catalogue.NONE || !answers.isEmpty() || !plan.isPlaced(),
        "the step %s does nothing, and no action answers it",
        plan.step);
  }

  private AmendedVerbs[] amendedDuring(int phase, List<AddedRule<?>> added) {
    List<Verb<?>> verbs = new ArrayList<>();
    for (Verb<?> base : Rulebook.RULES) {
      if (hooks.amendments(base).changesLegality() || answersDuring(base, phase)) {
        verbs.add(base);
      }
    }
    for (AddedRule<?> rule : added) {
      if (rule.isAllowedDuring(phase) || !hooks.amendments(rule).waivers().isEmpty()) {
        verbs.add(rule);
      }
    }
    return AmendedVerbs.of(
        verbs, hooks, verb -> verb instanceof AddedRule<?> rule ? rule.terms() : null);
  }

  private boolean answersDuring(Verb<?> purchase, int phase) {
    for (StepPlan plan : hooks.sequence.plans()) {
      if (plan.phase == phase && plan.purchases.contains(purchase.type())) {
        return true;
      }
    }
    return false;
  }
}
