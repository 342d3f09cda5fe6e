package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An action that a variant adds: first as it is declared, then as the rules consult it. */
public final class AddedAction<A extends Action> implements ActionRule<A> {
  private final Definition definition;
  private final String variant;
  private final Codec<A> codec;
  final Class<A> type;
  private final List<Requirement<A>> requirements = new ArrayList<>(2);
  private long phases;
  private boolean byAnyone;
  private @Nullable ListedForms<A> forms;
  private int moves;
  private int firstMove;
  private int dice;
  private @Nullable BiConsumer<Table, A> effect;
  private @Nullable Chance<A> chance;

  private record Chance<A extends Action>(
      BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> effect) {}

  AddedAction(Definition definition, String variant, Codec<A> codec) {
    this.definition = definition;
    this.variant = variant;
    this.codec = codec;
    this.type = codec.type();
  }

  /** Checks what no seed changes, once for a configuration. */
  void check() {
    if (forms != null) {
      forms.check();
    }
    List<Field<A, ?>> fields = codec.fields();
    checkArgument(
        !fields.isEmpty() && fields.get(0).form().kind() == Form.Kind.PLAYER,
        "%s: the first field of %s must be Field.player()",
        variant,
        codec.name());
    for (int i = 1; i < fields.size(); i++) {
      checkArgument(
          fitsOnALine(fields.get(i).form(), i == fields.size() - 1)
              && !runsOn(fields.get(i - 1), fields.get(i)),
          "%s: a record cannot spell the field %s of %s",
          variant,
          fields.get(i).name(),
          codec.name());
    }
  }

  /** Nothing but a keyword shows where one list of cards ends and the next begins. */
  private static boolean runsOn(Field<?, ?> field, Field<?, ?> next) {
    return innermost(field.form()) == Form.Kind.CARDS
        && next.keyword().isEmpty()
        && innermost(next.form()) == Form.Kind.CARDS;
  }

  private static Form.Kind innermost(Form<?> form) {
    return form.element().map(AddedAction::innermost).orElse(form.kind());
  }

  private static boolean fitsOnALine(Form<?> form, boolean last) {
    return switch (form.kind()) {
      case COMPOUND, OUTCOME -> false;
      case OPTIONAL, LIST -> {
        Form<?> element = form.element().orElseThrow();
        boolean runsOn = form.kind() == Form.Kind.LIST && element.kind() == Form.Kind.CARDS;
        yield (last || !form.words().isEmpty()) && !runsOn && fitsOnALine(element, false);
      }
      default -> true;
    };
  }

  @Override
  public ActionRule<A> during(Phase... allowed) {
    for (Phase phase : allowed) {
      phases |= 1L << definition.phase(phase);
    }
    return this;
  }

  @Override
  public ActionRule<A> byAnyone() {
    definition.checkOpen();
    byAnyone = true;
    return this;
  }

  @Override
  public ActionRule<A> listed(Function<Player, List<A>> formsOf) {
    definition.checkOpen();
    forms = new ListedForms<>(variant, codec, definition.players(), formsOf);
    moves = forms.size();
    return this;
  }

  @Override
  public ActionRule<A> require(Requirement<A> rule) {
    definition.checkOpen();
    requirements.add(requireNonNull(rule));
    return this;
  }

  @Override
  public void does(BiConsumer<Table, A> does) {
    checkUnfinished();
    effect = requireNonNull(does);
  }

  @Override
  public void throwsDice(int count, BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> does) {
    checkArgument(count >= 1, "%s: %s must throw at least one die", variant, codec.name());
    draws(odds, does);
    dice = count;
  }

  @Override
  public void draws(BiFunction<Game, A, Odds> odds, Hook.ChanceEffect<A> does) {
    checkUnfinished();
    chance = new Chance<>(requireNonNull(odds), requireNonNull(does));
  }

  private void checkUnfinished() {
    definition.checkOpen();
    checkArgument(
        effect == null && chance == null, "%s: %s has two effects", variant, codec.name());
  }

  /** Checks that the declaration is whole, and numbers the listed forms from a move. */
  void finish(int first) {
    checkArgument(phases != 0, "%s: %s is allowed during no phase", variant, codec.name());
    checkArgument(effect != null || chance != null, "%s: %s has no effect", variant, codec.name());
    firstMove = first;
  }

  /** Returns the name of the variant that adds the action. */
  public String variant() {
    return variant;
  }

  public Codec<A> codec() {
    return codec;
  }

  long phases() {
    return phases;
  }

  public boolean isAllowedDuring(int phase) {
    return (phases >>> phase & 1) != 0;
  }

  public boolean isByAnyone() {
    return byAnyone;
  }

  public int firstMove() {
    return firstMove;
  }

  /** Returns how many forms each player has listed, which is 0 for an unlisted action. */
  public int moves() {
    return moves;
  }

  /** Returns a player's listed forms, whose moves count up from the first. */
  public ImmutableList<A> forms(int seat) {
    return forms == null ? ImmutableList.of() : forms.of(seat);
  }

  public boolean hasChance() {
    return chance != null;
  }

  /**
   * Returns how many dice the action throws, which is 0 if its outcome is a name or it has none.
   */
  public int dice() {
    return dice;
  }

  /** Returns the first requirement that the action fails, if any. */
  public @Nullable Requirement<A> unmet(Game game, A action) {
    for (int i = 0; i < requirements.size(); i++) {
      if (!requirements.get(i).isMet(game, action)) {
        return requirements.get(i);
      }
    }
    return null;
  }

  public Odds odds(Game game, A action) {
    return chance == null ? Odds.none() : chance.odds().apply(game, action);
  }

  public void apply(Table table, A action) {
    requireNonNull(effect).accept(table, action);
  }

  public void apply(Table table, A action, Outcome outcome) {
    requireNonNull(chance).effect().apply(table, action, outcome);
  }
}
