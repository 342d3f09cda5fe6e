package io.github.catanengine.model;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import java.util.Collection;
import org.immutables.value.Value;

/** What fills one gap of a {@link Wording}. */
@Value.Immutable
@ValueStyle
public abstract class Parameter {
  /** The types of argument. Later releases may add constants. */
  public enum Type {
    /** A whole number. */
    NUMBER(Integer.class),
    /** True or false. */
    FLAG(Boolean.class),
    /**
     * A name that a variant declares, such as its own or a verb, as a String or an enum constant.
     */
    WORD(String.class),
    /** Text that is to be shown as it is, such as a name that the game does not know. */
    TEXT(String.class),
    /** A sentence or a part of one, with a key of its own. */
    SENTENCE(Sentence.class),
    /** A {@link Player}. */
    PLAYER(Player.class),
    /** A {@link Hex}. */
    HEX(Hex.class),
    /** A {@link Corner}. */
    CORNER(Corner.class),
    /** A {@link Side}. */
    SIDE(Side.class),
    /** A {@link Place}. */
    PLACE(Place.class),
    /** A {@link Resource}. */
    RESOURCE(Resource.class),
    /** Some {@link Cards}. */
    CARDS(Cards.class),
    /** A {@link DevelopmentCard}. */
    DEVELOPMENT_CARD(DevelopmentCard.class),
    /** A {@link Piece}. */
    PIECE(Piece.class),
    /** An {@link Outcome}. */
    OUTCOME(Outcome.class),
    /** A {@link Terrain}. */
    TERRAIN(Terrain.class),
    /** A {@link Harbor}. */
    HARBOR(Harbor.class),
    /** An {@link Award}. */
    AWARD(Award.class),
    /** A {@link Phase}. */
    PHASE(Phase.class),
    /** A {@link Step}. */
    STEP(Step.class),
    /** A {@link Counter}. */
    COUNTER(Counter.class),
    /** A {@link Marker}. */
    MARKER(Marker.class);

    private final Class<?> values;

    Type(Class<?> values) {
      this.values = values;
    }
  }

  Parameter() {}

  static Parameter parse(String name, String spelled) {
    for (Type type : Type.values()) {
      if (spelled.equals(Words.of(type)) || spelled.equals(Words.of(type) + "s")) {
        return ImmutableParameter.of(name, type, !spelled.equals(Words.of(type)));
      }
    }
    throw new IllegalArgumentException(
        "'" + spelled + "' is no type of argument: write the gap like {" + name + ":player}");
  }

  /** Returns the name. */
  public abstract String name();

  /** Returns the type of the argument, or of its items. */
  public abstract Type type();

  /** Returns whether the argument is a list. */
  public abstract boolean isList();

  /** Returns an argument as a sentence keeps it. */
  final Object admit(Object argument, String key) {
    return isList() && argument instanceof Collection<?> items
        ? items.stream().map(item -> admit(item, true, key)).toList()
        : admit(argument, !isList(), key);
  }

  private Object admit(Object argument, boolean wellShaped, String key) {
    Object value = argument instanceof Worded worded ? worded.sentence() : argument;
    boolean fits =
        type().values.isInstance(value) || (type() == Type.WORD && value instanceof Enum);
    checkArgument(wellShaped && fits, "%s takes %s, not %s", key, this, argument);
    return value;
  }

  @Override
  public final String toString() {
    return name() + ":" + Words.of(type()) + (isList() ? "s" : "");
  }
}
