package io.github.catanengine.internal.ruleset;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every listable action of a game, numbered verb by verb. The number, a <em>move</em>, leaves out
 * who acts. A <em>form</em> is a move counted from the first with its verb.
 *
 * <p>Games with the same players, shape of board and kinds of card share the base game's part.
 * Those whose players have other names share all of it that names nobody.
 */
public final class Catalogue {
  /** The number of an action that has none. */
  public static final int NONE = -1;

  /** The first two moves, which are the same in every catalogue. */
  public static final int ROLL = 0;

  public static final int END = 1;

  private static final Cache<Parts, Catalogue> KNOWN =
      CacheBuilder.newBuilder().maximumSize(32).build();

  /** What base catalogues have in common that differ only in names. */
  private record Kind(int seats, Topology places, List<Resource> resources) {}

  private static final Cache<Kind, Catalogue> MODELS =
      CacheBuilder.newBuilder().maximumSize(32).build();

  private final List<Player> players;
  private final Declarations<Verb<?>> declarations;
  private final Verb<?>[] verbs;
  private final Numbering<?>[] numberings;

  /** The first move of each verb, and last the size. */
  final int[] firsts;

  // For the base game's moves only.
  private final byte[] verbOfMove;
  private final KeptActions actions;
  private final CommonEvents commonEvents;

  private Catalogue(
      @Nullable Catalogue base, Parts parts, List<Verb<?>> all, List<Numbering<?>> forms) {
    players = parts.players();
    declarations = new Declarations<>(all);
    verbs = all.toArray(new Verb<?>[0]);
    numberings = forms.toArray(new Numbering<?>[0]);
    firsts = new int[verbs.length + 1];
    for (int verb = 0; verb < verbs.length; verb++) {
      firsts[verb + 1] = Math.addExact(firsts[verb], numberings[verb].size());
    }
    verbOfMove = base != null ? base.verbOfMove : new byte[size()];
    actions = base != null ? base.actions : new KeptActions();
    commonEvents = base != null ? base.commonEvents : new CommonEvents(players);
    for (int verb = 0; base == null && verb < verbs.length; verb++) {
      Arrays.fill(verbOfMove, firsts[verb], firsts[verb + 1], (byte) verb);
    }
  }

  /** Copies a catalogue for other names, taking the base game's part from theirs if it is there. */
  private Catalogue(Catalogue model, @Nullable Catalogue base, Parts parts) {
    players = parts.players();
    declarations = model.declarations;
    verbs = model.verbs;
    firsts = model.firsts;
    verbOfMove = model.verbOfMove;
    actions = base != null ? base.actions : new KeptActions();
    commonEvents = base != null ? base.commonEvents : new CommonEvents(players);
    numberings = new Numbering<?>[verbs.length];
    Arrays.setAll(
        numberings,
        verb ->
            base != null && verb < base.verbs.length
                ? base.numberings[verb]
                : model.numberings[verb].seating(parts));
  }

  /** Returns the catalogue of the base game's verbs, which are the same in every call. */
  static Catalogue ofBaseGame(Parts parts, List<? extends Verb<?>> verbs) {
    return KNOWN
        .asMap()
        .computeIfAbsent(parts.ofBaseGame(), key -> new Catalogue(model(key, verbs), null, key));
  }

  private static Catalogue model(Parts parts, List<? extends Verb<?>> verbs) {
    return MODELS
        .asMap()
        .computeIfAbsent(
            new Kind(parts.players().size(), parts.places(), parts.resources()),
            kind -> new Catalogue(null, parts, List.copyOf(verbs), numberings(parts, verbs)));
  }

  /** Returns this catalogue for the same game between players with other names. */
  Catalogue seating(Roster.Shape shape) {
    return players.equals(shape.parts().players())
        ? this
        : new Catalogue(this, shape.catalogue(), shape.parts());
  }

  /** Returns the base game's catalogue with the variants' verbs after its own. */
  public Catalogue plus(Parts parts, List<? extends Verb<?>> added) {
    return added.isEmpty()
        ? this
        : new Catalogue(
            this,
            parts,
            ImmutableList.copyOf(Iterables.concat(verbs(), added)),
            ImmutableList.copyOf(
                Iterables.concat(Arrays.asList(numberings), numberings(parts, added))));
  }

  /** Returns this catalogue with another verb of the same number and forms in the place of one. */
  public Catalogue with(Parts parts, Verb<?> verb) {
    List<Verb<?>> all = new ArrayList<>(verbs());
    return verb.equals(all.set(verb.number(), verb))
        ? this
        : new Catalogue(this, parts, all, List.of(numberings));
  }

  private static List<Numbering<?>> numberings(Parts parts, List<? extends Verb<?>> verbs) {
    return verbs.stream().<Numbering<?>>map(verb -> verb.numbering(parts)).toList();
  }

  CommonEvents commonEvents() {
    return commonEvents;
  }

  public Declarations<Verb<?>> declarations() {
    return declarations;
  }

  public List<Verb<?>> verbs() {
    return declarations.all();
  }

  public int size() {
    return firsts[verbs.length];
  }

  /** Returns whether a move is one of the base game's. */
  public boolean isBase(int move) {
    return move >= 0 && move < verbOfMove.length;
  }

  /** Returns the first move with a verb. */
  public int first(Verb<?> verb) {
    return firsts[verb.number()];
  }

  /** Returns the move after the last with a verb. */
  public int end(Verb<?> verb) {
    return firsts[verb.number() + 1];
  }

  @SuppressWarnings("unchecked") // The verb made it.
  public <A extends Action> Numbering<A> numbering(Verb<A> verb) {
    return (Numbering<A>) numberings[verb.number()];
  }

  /** Returns the verb of a move. */
  public Verb<?> verb(int move) {
    return isBase(move) ? verbs[verbOfMove[move]] : addedVerb(move);
  }

  private Verb<?> addedVerb(int move) {
    if (move < 0 || move >= size()) {
      throw new IndexOutOfBoundsException("moves are from 0 to " + (size() - 1) + ", not " + move);
    }
    int low = 0;
    for (int high = verbs.length; high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (firsts[middle] <= move) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return verbs[low];
  }

  /** Returns the verb of an action, or null if the game has none for it. */
  public @Nullable Verb<?> verb(Action action) {
    return declarations.find(action);
  }

  /** Returns a player's action for a move. Threads may race to make one, as they are immutable. */
  public Action action(int seat, int move) {
    Action action = isBase(move) ? actions.kept(seat * verbOfMove.length + move) : null;
    return action != null ? action : make(seat, move);
  }

  /** Does as {@link #action(int, int)}, for a move whose verb is known. */
  public Action action(int seat, Verb<?> verb, int move) {
    return isBase(move)
        ? action(seat, move)
        : numbering(verb).form(players.get(seat), move - first(verb));
  }

  private Action make(int seat, int move) {
    Verb<?> verb = verb(move);
    Numbering<?> forms = numbering(verb);
    if (!isBase(move)) {
      return forms.form(players.get(seat), move - first(verb));
    }
    Action action =
        forms instanceof FieldNumbering<?> fields
            ? fields.make(players.get(seat), move - first(verb))
            : forms.form(players.get(seat), move - first(verb));
    return actions.keep(
        action, seat * verbOfMove.length + move, players.size() * verbOfMove.length);
  }

  /** Returns whether an action is the very object that was made for a move of the base game. */
  public boolean made(Action action, int seat, int move) {
    return move != NONE && actions.kept(seat * verbOfMove.length + move) == action;
  }

  /** Returns the move of an action by a player of the game, or NONE. */
  public int find(Action action) {
    Verb<?> verb = verb(action);
    int form = verb == null ? NONE : formOf(verb, action);
    return verb == null || form == NONE ? NONE : first(verb) + form;
  }

  /** Returns the form of an action with a verb by a player of the game, or NONE. */
  public <A extends Action> int formOf(Verb<A> verb, Action action) {
    return numbering(verb).indexOf(verb.type().cast(action));
  }

  public Verb<?> verbNumbered(int number) {
    return verbs[number];
  }

  public List<Verb<?>> addedVerbs() {
    return declarations.added();
  }
}
