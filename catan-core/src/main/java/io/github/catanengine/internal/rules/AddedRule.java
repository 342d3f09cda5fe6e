package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.ActionTerms;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Parts;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Roster;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rule of an action that a variant adds, by the terms that it declared. */
public final class AddedRule<A extends Action> extends Rule<A> {
  private final ActionTerms<A> terms;

  /** Names the players for whom it was defined. A game has its own in its catalogue. */
  private final Numbering<A> modelNumbering;

  private final Turn.Right[] rights;
  private final Requirement<Player>[] generalTerms;
  private final boolean hasPrice;
  private final long fixedPrice;
  private final int pricedPiece;
  private final long cost;
  private final Costs.Lack lack =
      (player, cards) -> Reasons.LACKS_CARDS_ACTION.with(player, codec().name(), cards);

  /** By phase: whether the action is allowed in it, and the step that it then answers. */
  private final boolean[] during;

  private final @Nullable StepPlan[] answers;

  @SuppressWarnings("unchecked") // The array mirrors the list.
  public AddedRule(ActionTerms<A> terms, Hooks hooks, Box box, Roster.Shape shape) {
    super(terms.variant, terms.codec);
    this.terms = terms;
    this.modelNumbering = terms.numbering(shape.parts(), shape);
    this.rights = terms.rights.toArray(new Turn.Right[0]);
    this.generalTerms = (Requirement<Player>[]) generalTerms(terms).toArray(new Requirement<?>[0]);
    this.hasPrice = terms.isPurchase() || !terms.cost.isEmpty() || !terms.fees.isEmpty();
    this.fixedPrice = terms.fixedPrice == null ? 0 : box.pack(terms.fixedPrice);
    this.pricedPiece = terms.pricedPiece == null ? -1 : box.pieces.indexOf(terms.pricedPiece);
    this.cost = box.pack(terms.cost);
    this.during = new boolean[hooks.phases.size()];
    this.answers = new StepPlan[hooks.phases.size()];
    terms.fees.forEach(fee -> hooks.shelf.counters.indexOf(fee.counter()));
    ActionTerms.Played<?> played = terms.played;
    checkArgument(
        played == null || played.isAmong(hooks.states),
        "%s: %s plays from a deck that nobody declares",
        variant(),
        codec().name());
    terms.phases.forEach(phase -> during[hooks.phases.indexOf(phase)] = true);
    for (Step step : Iterables.concat(terms.answered, terms.declined)) {
      StepPlan plan = hooks.sequence.plan(step);
      for (int phase : phasesOf(plan)) {
        during[phase] = true;
        answers[phase] = plan;
      }
    }
  }

  private static List<Requirement<Player>> generalTerms(ActionTerms<?> terms) {
    ActionTerms.Played<?> played = terms.played;
    List<Requirement<Player>> all = new ArrayList<>(terms.generalTerms);
    if (played != null) {
      all.add(
          0,
          Requirement.explained(
              Refusal.Code.NO_SUCH_CARD,
              played::isHeld,
              (game, player) -> Reasons.LACKS_DECK_CARD.with(player, played.name())));
    }
    return all;
  }

  private int[] phasesOf(StepPlan plan) {
    if (plan.number == Sequence.ROBBER) {
      return new int[] {Phases.ROBBER};
    } else if (plan.number == Sequence.FREE_ROAD) {
      return new int[] {Phases.SETUP_ROAD, Phases.FREE_ROAD};
    }
    checkArgument(
        plan.phase != Catalogue.NONE,
        "%s: %s answers %s, which waits for no answer",
        variant(),
        codec().name(),
        plan.step);
    return new int[] {plan.phase};
  }

  @Override
  protected Numbering<A> numbering(Parts parts) {
    return modelNumbering;
  }

  @Override
  public boolean isAbsent() {
    return terms.absence != null;
  }

  @Override
  public int dice() {
    return terms.dice;
  }

  @Override
  public Optional<Function<Phrase, Outcome>> outcomeReader() {
    if (terms.outcomeReader != null) {
      return Optional.of(terms.outcomeReader);
    } else if (terms.victim != null) {
      return Robber.MOVE.outcomeReader();
    }
    return terms.draw == null || terms.dice > 0
        ? Optional.empty()
        : Optional.of(line -> Outcome.named(line.read(Form.WORD)));
  }

  @Override
  public List<String> secretFields() {
    return terms.secretFields;
  }

  public ActionTerms<A> terms() {
    return terms;
  }

  /** Returns whether the phase and the turn's rights let a seat take the action. */
  public boolean isOpenTo(State s, int seat) {
    return isTimely(s, seat)
        && (answered(s, seat) != null
            || (terms.rights.stream().allMatch(right -> Turns.allows(s, right))
                && (!terms.isPurchase() || Turns.allows(s, Turn.Right.BUILD))));
  }

  public boolean isAllowedDuring(int phase) {
    return during[phase];
  }

  public boolean isWorthWaitingFor(StepPlan plan) {
    return terms.answered.contains(plan.step)
        || (plan.phase != Catalogue.NONE && during[plan.phase] && !declines(plan.step));
  }

  @Override
  boolean declines(Step step) {
    return terms.declined.contains(step);
  }

  @Override
  @Nullable StepPlan answered(State s, int seat) {
    return Seats.has(s.awaited(), seat) ? answers[s.phase()] : null;
  }

  private boolean isTimely(State s, int seat) {
    return during[s.phase()] && (terms.byAnyone || Seats.has(Turns.principals(s), seat));
  }

  @Override
  boolean check(Case c, A action) {
    Sentence absence = terms.absence;
    if (absence != null) {
      return c.demand(false, Refusal.Code.NOT_IN_GAME, () -> absence);
    }
    boolean free = c.price == 0 || (!c.isRun() && answered(c.s, c.seat) != null);
    try {
      return (isTimely(c.s, c.seat)
              || Turns.excuse(c, during[c.s.phase()], terms.byAnyone || c.seat == c.s.current()))
          && meetsGeneralTerms(c, free, /* termsMet= */ 0)
          && meetsTermsOfForm(c, action, free);
    } catch (RuntimeException | Error e) {
      Authored.blame(variant(), e);
      throw e;
    }
  }

  private boolean meetsGeneralTerms(Case c, boolean free, int termsMet) {
    if (!free) {
      for (Turn.Right right : rights) {
        if (!Turns.require(c, right)) {
          return false;
        }
      }
      if (terms.isPurchase() && !Turns.require(c, Turn.Right.BUILD)) {
        return false;
      }
    }
    for (int i = termsMet; i < generalTerms.length; i++) {
      if (!c.require(generalTerms[i], c.player())) {
        return false;
      }
    }
    return !hasPrice || canPay(c, free);
  }

  private boolean canPay(Case c, boolean free) {
    for (int i = 0; i < terms.fees.size(); i++) {
      ActionTerms.Fee fee = terms.fees.get(i);
      Game game = GameReader.of(c.s);
      int amount = fee.amount().of(game, c.player());
      Supplier<Sentence> why = () -> Reasons.LACKS_COUNTER.with(c.player(), amount, fee.counter());
      if (!c.require(purse(game, c.player(), fee) >= amount, Refusal.Code.NOT_ENOUGH_CARDS, why)) {
        return false;
      }
    }
    long price = free || !terms.isPurchase() ? 0 : c.priceOr(fixedPrice(c.s, c.seat));
    return (price | cost) == 0 || Costs.require(c, withCost(c.s, price), lack);
  }

  private long withCost(State s, long price) {
    return s.rules().box.cardLanes.plusCapped(price, cost);
  }

  private static int purse(Game game, Player player, ActionTerms.Fee fee) {
    return fee.counter().isShared() ? game.count(fee.counter()) : game.count(fee.counter(), player);
  }

  private long fixedPrice(State s, int seat) {
    return pricedPiece < 0 ? fixedPrice : Costs.ofPiece(s, seat, pricedPiece);
  }

  private long price(State s, int seat, A action) {
    return terms.priceOfForm == null
        ? fixedPrice(s, seat)
        : s.rules().box.pack(terms.priceOfForm.apply(GameReader.of(s), action));
  }

  private boolean meetsTermsOfForm(Case c, A action, boolean free) {
    Supplier<Refusal> neutral =
        terms.namesNeutrals ? null : Nonsense.checkNoNeutral(c.s, this, action);
    if (neutral != null) {
      return c.refuse(neutral);
    }
    for (int i = 0; i < terms.requirements.size(); i++) {
      if (!c.require(terms.requirements.get(i), action)) {
        return false;
      }
    }
    Player victim = victim(c.s, action);
    return canPayForForm(c, action, free)
        && (terms.taken == null || BankTrading.demandResource(c, terms.taken.apply(action)))
        && (victim == null || Robber.demandCard(c, victim, Reasons.VICTIM_NO_CARD))
        && (terms.draw == null
            || c.demand(
                !odds(c.s, action).isEmpty(),
                Refusal.Code.NOT_ALLOWED,
                () -> Reasons.NOTHING_TO_DRAW.with()));
  }

  private boolean canPayForForm(Case c, A action, boolean free) {
    if (terms.costOfForm == null && (terms.priceOfForm == null || free || c.isRun())) {
      return true;
    }
    long price = free || !terms.isPurchase() ? 0 : c.priceOr(price(c.s, c.seat, action));
    return Costs.require(c, c.s.rules().box.cardLanes.plusCapped(price, cost(c.s, action)), lack);
  }

  private long cost(State s, A action) {
    return terms.costOfForm == null
        ? cost
        : withCost(s, s.rules().box.pack(terms.costOfForm.apply(GameReader.of(s), action)));
  }

  private @Nullable Player victim(State s, A action) {
    return terms.victim == null ? null : terms.victim.apply(GameReader.of(s), action).orElse(null);
  }

  /** Adds the moves that are legal now, but for other variants' conditions. */
  void listIfEntitled(Case c, int termsMet, Moves out) {
    if (isTimely(c.s, c.seat)) {
      boolean free = answered(c.s, c.seat) != null;
      // Most purchases are out of reach most of the time, which one test shows.
      if (free || Costs.holds(c.s, c.seat, fixedPrice)) {
        list(c, free, termsMet, out);
      }
    }
  }

  @Override
  void list(State s, int seat, Moves out) {
    list(new Case(s, seat, /* explains= */ false), /* free= */ true, /* termsMet= */ 0, out);
  }

  private void list(Case c, boolean free, int termsMet, Moves out) {
    State s = c.s;
    try {
      if (!meetsGeneralTerms(c, free, termsMet)) {
        return;
      } else if (terms.generator != null) {
        int before = out.size();
        terms.generator.list(GameReader.of(s), c.player(), new Lister<>(s, this, c.player(), out));
        out.sortFrom(before);
        return;
      }
      Numbering<A> numbering = s.rules().catalogue.numbering(this);
      for (int form = 0, first = first(s); form < numbering.size(); form++) {
        out.addIf(meetsTermsOfForm(c, numbering.form(c.player(), form), free), first + form);
      }
    } catch (RuntimeException | Error e) {
      Authored.blame(variant(), e);
      throw e;
    }
  }

  @Override
  Odds odds(State s, A action) {
    try {
      Player victim = victim(s, action);
      if (victim != null) {
        return Robber.odds(s, victim);
      }
      return terms.draw == null ? Odds.none() : terms.draw.odds().apply(GameReader.of(s), action);
    } catch (RuntimeException | Error e) {
      Authored.blame(variant(), e);
      throw e;
    }
  }

  @Override
  void perform(State s, int seat, A action) {
    Outcome outcome = s.scratch().outcome;
    try (OpenTable table = new OpenTable(s)) {
      Player victim = victim(s, action);
      pay(table, s, seat, action);
      if (outcome != null) {
        TurnChanges.countOutcome(s);
      }
      if (terms.taken != null) {
        table.give(action.player(), Cards.of(1, terms.taken.apply(action)));
      }
      if (terms.effect != null) {
        terms.effect.accept(table, action);
      } else if (terms.draw != null) {
        terms.draw.effect().apply(table, action, requireNonNull(outcome));
      }
      if (victim != null) {
        table.steal(action.player(), victim, table.resource(requireNonNull(outcome)));
      }
    } catch (RuntimeException | Error e) {
      Authored.blame(variant(), e);
      throw e;
    }
  }

  private void pay(Table table, State s, int seat, A action) {
    Player player = s.player(seat);
    long owed = cost(s, action);
    // A purchase that is always free matters only where it ends trading.
    boolean idle =
        terms.fixedPrice != null
            && fixedPrice == 0
            && s.priceInHand() == Scratch.USUAL_PRICE
            && s.rules().options.phases() == Options.Phases.COMBINED;
    if (terms.isPurchase() && !idle) {
      Costs.pay(s, seat, s.priceInHand() == Scratch.USUAL_PRICE ? price(s, seat, action) : 0);
    }
    if (owed != 0) {
      table.move(Pile.hand(player), Pile.BANK, s.rules().box.unpack(Costs.payable(s, seat, owed)));
    }
    for (ActionTerms.Fee fee : terms.fees) {
      int amount = Math.min(purse(table, player, fee), fee.amount().of(table, player));
      if (fee.counter().isShared()) {
        table.add(fee.counter(), -amount);
      } else {
        table.add(fee.counter(), player, -amount);
      }
    }
    if (terms.played != null) {
      terms.played.play(table, player);
    }
  }
}
