package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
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
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What kind of value a {@link Field} or a variant's state holds. Each format knows how to spell
 * each kind, so one declaration serves records and JSON alike.
 *
 * @param <T> the values' type
 */
public final class Form<T> {
  /** The kinds of form, for those who write a format. Later releases may add constants. */
  public enum Kind {
    NUMBER,
    FLAG,
    WORD,
    CHOICE,
    PLAYER,
    HEX,
    CORNER,
    SIDE,
    RESOURCE,
    CARDS,
    DEVELOPMENT_CARD,
    PIECE,
    OUTCOME,
    OPTIONAL,
    LIST,
    COMPOUND,
    COUNT,
    SWITCH,
    PLACE,
    TERRAIN,
    HARBOR,
    AWARD,
    PHASE,
    STEP,
    COUNTER,
    MARKER,
    PILE,
    TURN,
    PLACED_PIECE,
    OFFER
  }

  /** A whole number. */
  public static final Form<Integer> NUMBER = simple(Kind.NUMBER);

  /** True or false. */
  public static final Form<Boolean> FLAG = simple(Kind.FLAG);

  /** A name: lower-case words joined by hyphens. */
  public static final Form<String> WORD = simple(Kind.WORD);

  /** One of the game's players. */
  public static final Form<Player> PLAYER = simple(Kind.PLAYER);

  /** A hex. */
  public static final Form<Hex> HEX = simple(Kind.HEX);

  /** A corner. */
  public static final Form<Corner> CORNER = simple(Kind.CORNER);

  /** A side. */
  public static final Form<Side> SIDE = simple(Kind.SIDE);

  /** One of the game's kinds of resource card. */
  public static final Form<Resource> RESOURCE = simple(Kind.RESOURCE);

  /** Some resource cards. */
  public static final Form<Cards> CARDS = simple(Kind.CARDS);

  /** One of the game's kinds of development card. */
  public static final Form<DevelopmentCard> DEVELOPMENT_CARD = simple(Kind.DEVELOPMENT_CARD);

  /** One of the game's kinds of piece. */
  public static final Form<Piece> PIECE = simple(Kind.PIECE);

  /** An outcome of chance. No action can hold one. */
  public static final Form<Outcome> OUTCOME = simple(Kind.OUTCOME);

  /** A whole number that is not negative. */
  public static final Form<Integer> COUNT = simple(Kind.COUNT);

  /** True or false, which a record spells as the field's name or as nothing. */
  public static final Form<Boolean> SWITCH = simple(Kind.SWITCH);

  /** A hex, a corner or a side. No action can hold one. */
  public static final Form<Place> PLACE = simple(Kind.PLACE);

  /** One of the game's kinds of terrain. */
  public static final Form<Terrain> TERRAIN = simple(Kind.TERRAIN);

  /** A kind of harbor. */
  public static final Form<Harbor> HARBOR = simple(Kind.HARBOR);

  /** One of the game's awards. */
  public static final Form<Award> AWARD = simple(Kind.AWARD);

  /** One of the game's phases. No action can hold one. */
  public static final Form<Phase> PHASE = simple(Kind.PHASE);

  /** One of the game's steps. No action can hold one. */
  public static final Form<Step> STEP = simple(Kind.STEP);

  /** One of the game's counters. No action can hold one. */
  public static final Form<Counter> COUNTER = simple(Kind.COUNTER);

  /** One of the game's kinds of marker. No action can hold one. */
  public static final Form<Marker> MARKER = simple(Kind.MARKER);

  /** The bank, a hand or an open pile. No action can hold one. */
  public static final Form<Pile> PILE = simple(Kind.PILE);

  /** A turn. No action can hold one. */
  public static final Form<Turn> TURN = simple(Kind.TURN);

  /** A piece on the board. No action can hold one. */
  public static final Form<PlacedPiece> PLACED_PIECE = simple(Kind.PLACED_PIECE);

  /** An open offer. No action can hold one. */
  public static final Form<OpenOffer> OFFER = simple(Kind.OFFER);

  private final Kind kind;
  private final @Nullable Form<?> element;
  private final @Nullable Codec<T> codec;
  private final ImmutableMap<String, T> words;

  private Form(
      Kind kind,
      @Nullable Form<?> element,
      @Nullable Codec<T> codec,
      ImmutableMap<String, T> words) {
    this.kind = kind;
    this.element = element;
    this.codec = codec;
    this.words = words;
  }

  private static <T> Form<T> simple(Kind kind) {
    return new Form<>(kind, null, null, ImmutableMap.of());
  }

  /** Returns the form of an enum's constants, spelled {@code like-this}. */
  public static <E extends Enum<E>> Form<E> choice(Class<E> type) {
    ImmutableMap<String, E> words = Maps.uniqueIndex(List.of(type.getEnumConstants()), Words::of);
    words.keySet().forEach(Words::checkName);
    return new Form<>(Kind.CHOICE, null, null, words);
  }

  /** Returns the form of a value with fields of its own. No action can hold one. */
  public static <T> Form<T> of(Codec<T> codec) {
    return new Form<>(Kind.COMPOUND, null, requireNonNull(codec), ImmutableMap.of());
  }

  /** Returns this form, or nothing. In an action only fields that can be left out follow it. */
  public Form<Optional<T>> optional() {
    return optional(ImmutableMap.of());
  }

  /**
   * Returns this form, or a word that stands for nothing. No player can have that word as a name.
   */
  public Form<Optional<T>> or(String absent) {
    return optional(ImmutableMap.of(Words.checkName(absent), Optional.empty()));
  }

  private Form<Optional<T>> optional(ImmutableMap<String, Optional<T>> absent) {
    checkState(kind != Kind.OPTIONAL, "the form is already optional");
    return new Form<>(Kind.OPTIONAL, this, null, absent);
  }

  /** Returns the form of a list of these. In an action it must be the last field. */
  public Form<List<T>> list() {
    return new Form<>(Kind.LIST, this, null, ImmutableMap.of());
  }

  /** Returns the kind of form. */
  public Kind kind() {
    return kind;
  }

  /** Returns the form inside an optional or a list. */
  public Optional<Form<?>> element() {
    return Optional.ofNullable(element);
  }

  /** Returns a compound's codec. */
  public Optional<Codec<T>> codec() {
    return Optional.ofNullable(codec);
  }

  /** Returns the values that are spelled as fixed words: a choice's, or the word for nothing. */
  public Map<String, T> words() {
    return words;
  }
}
