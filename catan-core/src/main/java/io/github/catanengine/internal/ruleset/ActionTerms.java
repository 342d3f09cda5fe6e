package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a variant declares of an action. It is filled while the variant defines, then only read. */
public final class ActionTerms<A extends Action> implements ActionRule<A> {
  /** A price in a counter. */
  public record Fee(Counter counter, Hook.Count amount) {}

  /** The card that an action plays. */
  public record Played<T>(Deck<T> deck, T card) {
    public boolean isAmong(AddedState<?>[] states) {
      return Arrays.stream(states).anyMatch(state -> state.key().name().equals(deck.name()));
    }

    public boolean isHeld(Game game, Player player) {
      return deck.has(game, player, card);
    }

    public void play(Table table, Player player) {
      deck.play(table, player, card);
    }

    public String name() {
      return card instanceof Enum<?> constant ? Words.of(constant) : card.toString();
    }
  }

  /** An effect that follows an outcome of chance. */
  public record Draw<A extends Action>(
      BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> effect) {}

  private enum Listed {
    NEVER,
    BY_FIELDS,
    BY_FIELDS_IF_POSSIBLE
  }

  private final Author author;
  public final String variant;
  public final Codec<A> codec;

  public final Set<Phase> phases = new LinkedHashSet<>();
  public final Set<Step> answered = new LinkedHashSet<>();
  public final Set<Step> declined = new LinkedHashSet<>();
  public boolean byAnyone;
  public boolean namesNeutrals;

  /** Why the game lacks the action, if it does. */
  public @Nullable Sentence absence;

  private Listed listed;
  private @Nullable BiFunction<Player, List<Player>, List<A>> forms;
  public Hook.@Nullable Generator<A> generator;

  public final List<Turn.Right> rights = new ArrayList<>(0);
  public final List<Requirement<Player>> generalTerms = new ArrayList<>(0);
  public final List<Requirement<A>> requirements = new ArrayList<>(0);

  // A purchase has one of these three.
  public @Nullable Cards fixedPrice;
  public @Nullable Piece pricedPiece;
  public @Nullable BiFunction<Game, A, Cards> priceOfForm;

  public Cards cost = Cards.none();
  public @Nullable BiFunction<Game, A, Cards> costOfForm;
  public final List<Fee> fees = new ArrayList<>(0);
  public @Nullable Played<?> played;
  public @Nullable Function<A, Resource> taken;
  public @Nullable BiConsumer<Table, A> effect;
  public @Nullable Draw<A> draw;
  public @Nullable BiFunction<Game, A, Optional<Player>> victim;

  public int dice;
  public @Nullable Function<Phrase, Outcome> outcomeReader;
  public final List<String> secretFields = new ArrayList<>(0);

  /** Starts a declaration. One with a derived codec is listed by its fields where they allow it. */
  public ActionTerms(Author author, Codec<A> codec, boolean derived) {
    this.author = author;
    this.variant = author.name();
    this.codec = codec;
    this.listed = derived ? Listed.BY_FIELDS_IF_POSSIBLE : Listed.NEVER;
  }

  @CanIgnoreReturnValue
  private ActionRule<A> note(Runnable change) {
    author.name();
    change.run();
    return this;
  }

  @Override
  public ActionRule<A> during(Phase... allowed) {
    checkArgument(
        !List.of(allowed).contains(Phase.GAME_OVER), "%s: nothing is legal after a win", variant);
    return note(() -> Collections.addAll(phases, allowed));
  }

  @Override
  public ActionRule<A> answers(Step... steps) {
    return note(() -> Collections.addAll(answered, steps));
  }

  @Override
  public ActionRule<A> declines(Step... steps) {
    return note(() -> Collections.addAll(declined, steps));
  }

  @Override
  public ActionRule<A> byAnyone() {
    return note(() -> byAnyone = true);
  }

  @Override
  public ActionRule<A> namesNeutrals() {
    return note(() -> namesNeutrals = true);
  }

  @Override
  public ActionRule<A> listed(Function<Player, List<A>> formsOf) {
    requireNonNull(formsOf);
    return listedAmong((player, all) -> formsOf.apply(player));
  }

  @Override
  public ActionRule<A> listedAmong(BiFunction<Player, List<Player>, List<A>> formsOf) {
    Authored<BiFunction<Player, List<Player>, List<A>>> signed = author.sign(formsOf);
    return note(() -> forms = (player, all) -> signed.ask(code -> code.apply(player, all)));
  }

  @Override
  public ActionRule<A> listed() {
    return note(() -> listBy(Listed.BY_FIELDS));
  }

  @Override
  public ActionRule<A> unlisted() {
    return note(() -> listBy(Listed.NEVER));
  }

  private void listBy(Listed way) {
    listed = way;
    forms = null;
  }

  @Override
  public ActionRule<A> generates(Hook.Generator<A> legalForms) {
    listed = listed == Listed.NEVER ? Listed.BY_FIELDS : listed;
    return note(() -> generator = requireNonNull(legalForms));
  }

  @Override
  public ActionRule<A> needs(Turn.Right right) {
    return note(() -> rights.add(requireNonNull(right)));
  }

  @Override
  public ActionRule<A> when(Requirement<Player> rule) {
    return note(() -> generalTerms.add(requireNonNull(rule)));
  }

  @Override
  public ActionRule<A> require(Requirement<A> rule) {
    return note(() -> requirements.add(requireNonNull(rule)));
  }

  @Override
  public ActionRule<A> buys(Cards price) {
    return purchase(() -> fixedPrice = requireNonNull(price));
  }

  @Override
  public ActionRule<A> buys(Piece piece) {
    return purchase(() -> pricedPiece = requireNonNull(piece));
  }

  @Override
  public ActionRule<A> buys(BiFunction<Game, A, Cards> price) {
    return purchase(() -> priceOfForm = requireNonNull(price));
  }

  private ActionRule<A> purchase(Runnable pricing) {
    require(!isPurchase(), "has two prices");
    return note(pricing);
  }

  public boolean isPurchase() {
    return fixedPrice != null || pricedPiece != null || priceOfForm != null;
  }

  @Override
  public ActionRule<A> costs(Cards cards) {
    return note(() -> cost = cost.plus(cards));
  }

  @Override
  public ActionRule<A> costs(BiFunction<Game, A, Cards> cards) {
    require(costOfForm == null, "has two costs that depend on its form");
    return note(() -> costOfForm = requireNonNull(cards));
  }

  @Override
  public ActionRule<A> costs(Counter counter, Hook.Count amount) {
    return note(() -> fees.add(new Fee(requireNonNull(counter), requireNonNull(amount))));
  }

  @Override
  public <T> ActionRule<A> plays(Deck<T> deck, T card) {
    require(played == null, "plays two cards");
    require(deck.cards().contains(card), "plays " + card + ", which the deck " + deck + " lacks");
    return note(() -> played = new Played<>(deck, card));
  }

  @Override
  public ActionRule<A> takesFromBank(Function<A, Resource> card) {
    require(taken == null, "takes two cards");
    return note(() -> taken = requireNonNull(card));
  }

  @Override
  public ActionRule<A> steals(BiFunction<Game, A, Optional<Player>> from) {
    require(draw == null && victim == null, "has two outcomes");
    return note(() -> victim = requireNonNull(from));
  }

  @Override
  public ActionRule<A> readsOutcome(Function<Phrase, Outcome> reader) {
    return note(() -> outcomeReader = requireNonNull(reader));
  }

  @Override
  public ActionRule<A> secret(String field) {
    return note(() -> secretFields.add(codec.field(field).name()));
  }

  @Override
  public void does(BiConsumer<Table, A> does) {
    require(effect == null && draw == null, "has two effects");
    note(() -> effect = requireNonNull(does));
  }

  @Override
  public void throwsDice(int count, BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> does) {
    require(count >= 1, "must throw at least one die");
    draws(odds, does);
    dice = count;
  }

  @Override
  public void draws(BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> does) {
    require(effect == null && draw == null, "has two effects");
    require(victim == null, "has two outcomes");
    note(() -> draw = new Draw<>(requireNonNull(odds), requireNonNull(does)));
  }

  /** Checks that the declaration is whole. */
  public void checkWhole() {
    if (absence != null) {
      return;
    }
    require(
        !(phases.isEmpty() && answered.isEmpty() && declined.isEmpty()),
        "is allowed during no phase");
    require(
        effect != null
            || draw != null
            || taken != null
            || victim != null
            || !(answered.isEmpty() && declined.isEmpty()),
        "has no effect");
  }

  private void require(boolean holds, String fault) {
    author.name();
    checkArgument(holds, "%s: %s %s", variant, codec.name(), fault);
  }

  /** Returns the listed forms. Those of fields are kept for all games with the same parts. */
  public Numbering<A> numbering(Parts parts, Roster.Shape shape) {
    if (forms != null) {
      return new ListedForms<>(parts.players(), forms);
    }
    return listed == Listed.NEVER
        ? Numbering.none()
        : shape.numbering(
            codec,
            () ->
                listed == Listed.BY_FIELDS || FieldNumbering.canNumber(parts, codec)
                    ? new FieldNumbering<>(parts, codec)
                    : Numbering.none());
  }
}
