package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A type of action, as far as formats and the action index know it. Its rule extends this. */
public abstract class Verb<A extends Action> implements Declaration<A> {
  private final String variant;
  private final Codec<A> codec;
  private int number;

  protected Verb(String variant, Codec<A> codec) {
    this.variant = variant;
    this.codec = codec;
  }

  /** Returns verbs that are new, numbered in this order from a number on. */
  public static <V extends Verb<?>> ImmutableList<V> numbered(int first, List<V> verbs) {
    for (int i = 0; i < verbs.size(); i++) {
      ((Verb<?>) verbs.get(i)).number = first + i;
    }
    return ImmutableList.copyOf(verbs);
  }

  @Override
  public final String variant() {
    return variant;
  }

  @Override
  public final Class<A> type() {
    return codec.type();
  }

  @Override
  public final Codec<A> codec() {
    return codec;
  }

  /** Returns its place among the verbs of a game. */
  public final int number() {
    return number;
  }

  /** Returns the forms that are listed. By default they are all that the fields can make. */
  protected Numbering<A> numbering(Parts parts) {
    return new FieldNumbering<>(parts, codec);
  }

  /** Returns whether only its words are part of the game, so that it is always refused. */
  public boolean isAbsent() {
    return false;
  }

  /** Returns how many dice it throws, which is 0 if its outcome is a name or it has none. */
  public int dice() {
    return 0;
  }

  /** Returns how a record reads its outcome, if it can have one that is no throw of dice. */
  public Optional<Function<Phrase, Outcome>> outcomeReader() {
    return Optional.empty();
  }

  /** Returns the names of the fields that only the player who acts may know. */
  public List<String> secretFields() {
    return List.of();
  }

  /** Returns whether any of its forms can leave something to chance. */
  public final boolean hasChance() {
    return dice() > 0 || outcomeReader().isPresent();
  }
}
