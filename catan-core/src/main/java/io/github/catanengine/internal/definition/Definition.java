package io.github.catanengine.internal.definition;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ObjectArrays.concat;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.internal.ruleset.ActionTerms;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.Author;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Declarations;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Kinds;
import io.github.catanengine.internal.ruleset.Roster;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.internal.state.EventTypes;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.EventRule;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Production;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.StepRule;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/**
 * Takes down what the variants of one game define. This half of {@link Rules} is for what has a
 * name, and refuses what conflicts.
 */
final class Definition extends Amending {
  private static final Sequence BASE_STEPS = new Sequence.Builder(new Author(), null).build();
  private static final Declarations<Declaration<? extends Event>> BASE_EVENTS =
      new Declarations<>(EventTypes.BASE);

  /** The conditions without which no action can be carried out. */
  private static final ImmutableSet<Refusal.Code> BINDING =
      ImmutableSet.of(
          Refusal.Code.GAME_OVER,
          Refusal.Code.UNKNOWN_PLAYER,
          Refusal.Code.NOT_IN_GAME,
          Refusal.Code.OFF_BOARD,
          Refusal.Code.OCCUPIED,
          Refusal.Code.BANK_SHORT,
          Refusal.Code.DECK_EMPTY,
          Refusal.Code.NO_SUCH_CARD,
          Refusal.Code.NO_SUCH_OFFER,
          Refusal.Code.IMPOSSIBLE_OUTCOME);

  private final Roster roster;
  private final Board board;
  private final Roster.Shape shape;
  private final List<Variant> variants;
  private final Claims claims = new Claims();
  private boolean boardRead;
  private boolean playersRead;

  private final Sequence.Builder steps;
  private final List<ActionTerms<?>> actions = new ArrayList<>();
  private final List<EventDefinition<?>> events = new ArrayList<>();
  private final List<Amendments.Restriction<?>> restrictions = new ArrayList<>();
  private final List<Amendments.Waiver<?>> waivers = new ArrayList<>();
  private final List<Amendments.Replacement<?>> replacements = new ArrayList<>();
  private final List<Hooks.Contest> contests = new ArrayList<>();
  private final Set<Award> removedAwards = new HashSet<>();
  private final List<Pile> piles = new ArrayList<>();
  private final List<Counter> counters = new ArrayList<>();
  private final List<Marker> markers = new ArrayList<>();

  Definition(Roster roster, Board board, Roster.Shape shape, List<Variant> variants) {
    this(new Author(), roster, board, shape, variants);
  }

  private Definition(
      Author author, Roster roster, Board board, Roster.Shape shape, List<Variant> variants) {
    super(author, baseHooks(author), roster.box(), shape.parts().places());
    this.roster = roster;
    this.board = board;
    this.shape = shape;
    this.variants = List.copyOf(variants);
    this.steps = new Sequence.Builder(author, places);
  }

  static Hooks baseHooks(Author author) {
    return new Hooks(author, BASE_STEPS, BASE_EVENTS);
  }

  /** Has each variant define its rules, and returns what they come to. */
  Hooks define() {
    for (Variant variant : variants) {
      author.passTo(variant.name());
      Authored.configure(variant.name(), () -> defineBy(variant));
    }
    finishAwards();
    finishEvents();
    hooks.piles = new Kinds<>("open pile", piles);
    hooks.shelf = new Shelf(counters, markers, roster.players().size(), places.size());
    Amendments amendments =
        new Amendments(
            ImmutableList.copyOf(restrictions),
            ImmutableList.copyOf(waivers),
            ImmutableList.copyOf(replacements));
    new Wiring(hooks, box, shape, claims).connect(steps, actions, amendments);
    author.finish();
    claims.forget();
    return hooks;
  }

  private Variant defineBy(Variant variant) {
    int before = actions.size();
    variant.define(this);
    actions.subList(before, actions.size()).forEach(ActionTerms::checkWhole);
    return variant;
  }

  private void finishAwards() {
    contests.removeIf(contest -> removedAwards.contains(contest.award()));
    List<Award> awards = new ArrayList<>(hooks.awards.all());
    awards.removeAll(removedAwards);
    contests.forEach(contest -> awards.add(contest.award()));
    hooks.contests = contests.toArray(new Hooks.Contest[0]);
    hooks.awards = new Kinds<>("award", awards);
  }

  private void finishEvents() {
    for (Hooks.Reaction<?> reaction : hooks.reactions) {
      hooks.topics |= EventTypes.topicsOf(reaction.type());
    }
    hooks.reactsToPhases = hooks.reactTo(PhaseChanged.class);
    if (!events.isEmpty()) {
      List<Declaration<? extends Event>> all = new ArrayList<>(EventTypes.BASE);
      events.forEach(event -> all.add(event.finish()));
      hooks.events = new Declarations<>(all);
    }
  }

  boolean hasReadBoard() {
    return boardRead;
  }

  boolean hasReadPlayers() {
    return playersRead;
  }

  @Override
  public List<Player> players() {
    playersRead |= !author.isDone();
    checkState(
        playersRead || !roster.edition.isShared,
        "once shareable rules are defined, ask the game for its players");
    return roster.players().all();
  }

  @Override
  public List<Player> neutrals() {
    return roster.neutrals();
  }

  @Override
  public Options options() {
    return roster.options();
  }

  @Override
  public List<Variant> variants() {
    return variants;
  }

  @Override
  public Board board() {
    checkState(!author.isDone(), "once the rules are defined, ask the game for its board");
    boardRead = true;
    return board;
  }

  @Override
  public List<Resource> resources() {
    return box.resources.all();
  }

  @Override
  public List<Piece> pieceKinds() {
    return box.pieces.all();
  }

  @Override
  public <A extends Action> ActionRule<A> action(Codec<A> codec) {
    return add(new ActionTerms<>(author, codec, /* derived= */ false));
  }

  @Override
  public <A extends Action> ActionRule<A> action(Class<A> type) {
    return add(new ActionTerms<>(author, Codec.of(type), /* derived= */ true));
  }

  @Override
  public <A extends Action> void absentAction(Codec<A> codec, Sentence reason) {
    ActionTerms<A> action = new ActionTerms<>(author, codec, /* derived= */ false);
    action.absence = requireNonNull(reason);
    add(action).readsOutcome(Definition::anyOutcome);
  }

  private static Outcome anyOutcome(Phrase line) {
    if (line.atCount()) {
      return Outcome.dice(Ints.toArray(line.read(Form.COUNT.list())));
    }
    String name = line.read(Form.WORD);
    List<String> more = new ArrayList<>();
    while (line.hasNext()) {
      more.add(line.atCount() ? line.read(Form.COUNT).toString() : line.read(Form.WORD));
    }
    return Outcome.of(name, more.toArray(String[]::new));
  }

  private <A extends Action> ActionRule<A> add(ActionTerms<A> action) {
    String verb = action.codec.name();
    claims.claim(action.variant, "verb", verb, Reserved.VERBS.contains(verb));
    claims.claimClass(action.variant, action.codec.type(), Action.class);
    actions.add(action);
    return action;
  }

  @Override
  public <A extends Action> void require(Class<A> type, Requirement<A> rule) {
    restrictions.add(new Amendments.Restriction<>(type, author.sign(rule)));
  }

  @Override
  public <A extends Action> void waive(
      Refusal.Code rule, Class<A> type, BiPredicate<Game, A> when) {
    checkArgument(
        !BINDING.contains(rule),
        "%s cannot waive %s: no action can be carried out without it",
        author.name(),
        rule);
    waivers.add(new Amendments.Waiver<>(rule, type, author.sign(when)));
  }

  @Override
  public <A extends Action> void replace(Class<A> type, Hook.Replacement<A> replacement) {
    replacements.add(new Amendments.Replacement<>(type, author.sign(replacement)));
  }

  @Override
  public StepRule step(Step step) {
    author.name();
    return steps.plan(step);
  }

  @Override
  public void afterProduction(BiConsumer<Table, Production> effect) {
    Step step = Step.named(author.name());
    for (int number = 2; steps.has(step); number++) {
      step = Step.named(author.name() + "-" + number);
    }
    step(step)
        .after(Step.PRODUCTION)
        .does((table, player) -> effect.accept(table, table.production()));
  }

  @Override
  public <E extends Event> EventRule<E> event(Class<E> type) {
    return publicEvent(Codec.of(type));
  }

  @Override
  public <E extends Event> EventRule<E> publicEvent(Codec<E> codec) {
    return definitionOf(codec);
  }

  @Override
  public <E extends Event> EventRule<E> secretEvent(Codec<E> codec, Hook.Redactor<E> redactor) {
    EventDefinition<E> event = definitionOf(codec);
    event.redactWith(redactor);
    return event;
  }

  @SuppressWarnings("unchecked") // It has this very codec.
  private <E extends Event> EventDefinition<E> definitionOf(Codec<E> codec) {
    String variant = author.name();
    for (EventDefinition<?> known : events) {
      if (known.codec == codec) {
        return (EventDefinition<E>) known;
      }
    }
    claims.claimOwn(variant, "event", codec.name());
    claims.claimClass(variant, codec.type(), Event.class);
    EventDefinition<E> event = new EventDefinition<>(author, hooks, codec);
    events.add(event);
    return event;
  }

  @Override
  public <S> void publicState(StateKey<S> key, S initial) {
    secretState(key, initial, (state, viewer) -> state, (game, seen, random) -> seen);
  }

  @Override
  public <S> void secretState(
      StateKey<S> key, S initial, Hook.Redactor<S> redactor, Hook.Sampler<S> sampler) {
    claims.claimOwn(author.name(), "state", key.name());
    AddedState<S> state =
        new AddedState<>(
            author.name(),
            hooks.states.length,
            key,
            requireNonNull(initial),
            author.sign(requireNonNull(redactor, "secret state needs a redactor")),
            author.sign(requireNonNull(sampler, "secret state needs a sampler")));
    hooks.states = concat(hooks.states, state.seating(roster.players().all()));
  }

  @Override
  public Counter counter(String name) {
    Counter counter = counter(Counter.named(name));
    notation().counter(counter);
    return counter;
  }

  @Override
  public Counter counter(Counter counter) {
    claims.claim(author.name(), "counter", counter.name(), false);
    counters.add(counter);
    return counter;
  }

  @Override
  public Marker marker(Marker marker) {
    claims.claim(author.name(), "marker", marker.name(), false);
    markers.add(marker);
    return marker;
  }

  @Override
  public void pile(Pile pile) {
    claims.claim(
        author.name(), "pile", pile.name(), pile.equals(Pile.BANK) || pile.name().equals("hand"));
    piles.add(pile);
  }

  @Override
  public void award(Award award, Hook.Count measure) {
    add(new Hooks.Contest(award, author.sign(measure), /* ofPieces= */ false));
  }

  @Override
  public void pieceAward(Award award, Hook.Count measure) {
    add(new Hooks.Contest(award, author.sign(measure), /* ofPieces= */ true));
  }

  private void add(Hooks.Contest contest) {
    String name = contest.award().name();
    boolean takenByBase = hooks.awards.all().stream().anyMatch(base -> base.name().equals(name));
    claims.claim(author.name(), "award", name, takenByBase);
    contests.add(contest);
  }

  @Override
  public void removeAward(Award award) {
    author.name();
    removedAwards.add(award);
  }
}
