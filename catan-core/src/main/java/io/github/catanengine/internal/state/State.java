package io.github.catanengine.internal.state;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Layer;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a game, packed small. Rules read it here, and change it only through the operations
 * of this package, such as {@link CardChanges}, each of which is one event.
 *
 * <p>The immutable face copies a state for each action and never touches it again; the mutable one
 * changes its own in place. Cards are {@linkplain Lanes bundles}, and sets of players {@link
 * Seats}.
 */
public final class State extends Course implements Cloneable {
  /** The slot of the bank. A slot is where among the piles one lies. */
  public static final int BANK = 0;

  // The tallies: two bundles, the key of the shelf, a row for each seat, and the variants' shelf.
  static final int DECK = 0;
  static final int BOUGHT = 1;
  private static final int SHELF_KEY = 2;
  private static final int FIRST_ROW = 3;
  private static final int ROW = 3;
  static final int DEVELOPMENT = 0;
  static final int PLAYED = 1;

  /** Discards owed in the low half, and the roll for who starts in the high half. */
  private static final int COUNTS = 2;

  Ruleset rules;

  /** The resource cards: the bank, the hands, and the variants' piles. Most actions move some. */
  long[] piles;

  /** What few actions change. States share it until one of them does. */
  long[] tallies;

  private boolean sharesTallies;
  Pieces pieces;
  boolean sharesPieces;
  ImmutableList<OpenOffer> offers = ImmutableList.of();
  Object[] variantStates;

  // What follows serves the action in progress, and is no part of the state's value.
  private @Nullable Journal journal;
  private long topics;
  private boolean news;
  int ticket = NONE;
  private @Nullable Scratch scratch;
  private @Nullable Game reader;
  private int vouched = NONE;
  Identity.@Nullable StatesKey statesKey;

  /** Makes the state before anything has happened. */
  public State(Ruleset rules, OptionalLong seed) {
    this.rules = rules;
    Hooks hooks = rules.hooks;
    piles = new long[handSlot(rules.seats) + hooks.piles.size()];
    tallies = Longs.concat(new long[row(rules.seats)], hooks.shelf.initial);
    piles[BANK] = rules.box.bank;
    tallies[DECK] = rules.box.deck;
    pieces = new Pieces(rules);
    variantStates = new Object[hooks.states.length];
    Arrays.setAll(variantStates, slot -> hooks.states[slot].initial());
    robber = (short) rules.robberNumber(rules.board.robberStart());
    contenders = (short) Seats.all(rules.seats);
    this.seed = seed.orElse(0);
    seeded = seed.isPresent();
  }

  /** Copies a state that will never change again. They share what the copy leaves alone. */
  public static State copyOf(State frozen) {
    long[] piles = frozen.piles.clone();
    State copy = frozen.sameFields();
    copy.piles = piles;
    copy.sharesTallies = true;
    copy.sharesPieces = true;
    copy.journal = null;
    copy.topics = 0;
    copy.news = false;
    copy.ticket = NONE;
    copy.scratch = null;
    copy.reader = null;
    copy.vouched = NONE;
    return copy;
  }

  /** One block copy is faster than forty assignments. */
  private State sameFields() {
    try {
      return (State) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns a copy that shares nothing mutable with this state. */
  public State detachedCopy() {
    State copy = State.copyOf(this);
    copy.detach();
    return copy;
  }

  private void detach() {
    piecesToChange().estatesToChange();
    talliesToChange();
  }

  /** Turns a detached copy into a copy of another state, in its own arrays if they fit. */
  public void overwriteWith(State other) {
    if (other == this) {
      return;
    } else if (rules.hasSizesOf(other.rules)) {
      System.arraycopy(other.piles, 0, piles, 0, piles.length);
      System.arraycopy(other.tallies, 0, tallies, 0, tallies.length);
      pieces.copyFrom(other.pieces);
    } else {
      State copy = other.detachedCopy();
      piles = copy.piles;
      tallies = copy.tallies;
      pieces = copy.pieces;
    }
    rules = other.rules;
    offers = other.offers;
    variantStates = other.variantStates;
    statesKey = other.statesKey;
    ticket = NONE; // An action that a variant broke off leaves its ticket behind.
    copyCourse(other);
  }

  public Ruleset rules() {
    return rules;
  }

  public Player player(int seat) {
    return rules.player(seat);
  }

  public static int handSlot(int seat) {
    return 1 + seat;
  }

  static int row(int seat) {
    return FIRST_ROW + seat * ROW;
  }

  @CanIgnoreReturnValue
  long[] talliesToChange() {
    if (sharesTallies) {
      tallies = tallies.clone();
      sharesTallies = false;
    }
    return tallies;
  }

  /** Returns the slot of a pile that the game must have. */
  public int slotOf(Pile pile) {
    if (pile.owner().isPresent()) {
      return handSlot(rules.seatOf(pile.owner().get()));
    }
    return pile.equals(Pile.BANK) ? BANK : handSlot(rules.seats) + rules.hooks.piles.indexOf(pile);
  }

  /** Returns a word of the variants' {@link Shelf}. */
  public long shelved(int word) {
    return tallies[row(rules.seats) + word];
  }

  void shelve(int word, long value) {
    talliesToChange()[SHELF_KEY] += Identity.term(word, value) - Identity.term(word, shelved(word));
    tallies[row(rules.seats) + word] = value;
  }

  /** Returns whether a place is in a set of the shelf's. */
  public boolean isShelved(int set, int place) {
    return Bits.get(tallies, row(rules.seats) + set, place);
  }

  void shelve(int set, int place, boolean member) {
    int word = set + place / Long.SIZE;
    shelve(word, member ? shelved(word) | 1L << place : shelved(word) & ~(1L << place));
  }

  /** Returns a seat's counter, or the table's. */
  public int counter(int counter, int seat) {
    return (int) shelved(rules.hooks.shelf.wordOf(counter, seat));
  }

  public boolean hasFaceDown() {
    int word = rules.hasVariants ? row(rules.seats) + rules.hooks.shelf.layers() : tallies.length;
    while (word < tallies.length && tallies[word] == 0) {
      word++;
    }
    return word < tallies.length;
  }

  public boolean isFaceDown(Layer layer, int place) {
    return rules.hasVariants && isShelved(rules.hooks.shelf.setOf(layer), place);
  }

  public long cardsAt(int slot) {
    return piles[slot];
  }

  public long bank() {
    return piles[BANK];
  }

  public long hand(int seat) {
    return piles[handSlot(seat)];
  }

  public int handSize(int seat) {
    return rules.box.cardLanes.size(hand(seat));
  }

  public long deck() {
    return tallies[DECK];
  }

  /** Returns a seat's unplayed development cards. */
  public long development(int seat) {
    return tallies[row(seat) + DEVELOPMENT];
  }

  /** Returns those of the development cards of the player on turn that were bought in it. */
  public long bought() {
    return tallies[BOUGHT];
  }

  public long played(int seat) {
    return tallies[row(seat) + PLAYED];
  }

  public int discardsOwed(int seat) {
    return (int) tallies[row(seat) + COUNTS];
  }

  /** Returns a seat's total in the current roll for who starts, or 0. */
  public int openingRoll(int seat) {
    return (int) (tallies[row(seat) + COUNTS] >>> Integer.SIZE);
  }

  void setCounts(int seat, int discardsOwed, int openingRoll) {
    talliesToChange()[row(seat) + COUNTS] = (long) openingRoll << Integer.SIZE | discardsOwed;
    debtors = (short) (Seats.without(debtors, seat) | (discardsOwed > 0 ? Seats.of(seat) : 0));
  }

  public Pieces pieces() {
    return pieces;
  }

  /** Returns the board as it is now. */
  public Layout layout() {
    return pieces.layout();
  }

  public Estates estates() {
    return pieces.estates();
  }

  public Reach reach() {
    return pieces.reach();
  }

  /** Returns the pieces, first copying them if another state shares them. */
  @CanIgnoreReturnValue
  public Pieces piecesToChange() {
    if (sharesPieces) {
      pieces = new Pieces(pieces);
      sharesPieces = false;
    }
    return pieces;
  }

  public ImmutableList<OpenOffer> offers() {
    return offers;
  }

  /** Returns the open offer of a seat that has one. */
  public OpenOffer offerOf(int seat) {
    return offers.get(Integer.bitCount(offerers & Seats.all(seat)));
  }

  /** Returns the variants' states by slot, in an array that is never changed. */
  public Object[] variantStates() {
    return variantStates;
  }

  /** Keeps every event from now on. */
  public void record() {
    journal = new Journal();
    topics = EventType.ALL;
  }

  /** Keeps only the events that variants react to, and forgets those so far. */
  public void listenForVariants() {
    topics = rules.topics;
    news = false;
    if (journal != null) {
      journal.clear();
    } else if (rules.hooks.reactions.length > 0) {
      journal = new Journal();
    }
  }

  /** Stops listening, and returns the events that were kept. */
  @CanIgnoreReturnValue
  public @Nullable Journal closeJournal() {
    Journal closed = journal;
    journal = null;
    topics = 0;
    return closed;
  }

  /** Returns whether something has happened that a variant may have yet to react to. */
  public boolean hasNews() {
    return news;
  }

  /** Returns the next event to tell the variants, or null once they have heard all. */
  public @Nullable Event takeNews() {
    Journal events = requireNonNull(journal);
    Event next = events.next();
    if (next == null) {
      news = false;
      if (topics != EventType.ALL) {
        events.clear();
      }
    }
    return next;
  }

  boolean hearsAny() {
    return topics != 0;
  }

  boolean hears(EventType<?> type) {
    return (topics & type.topic()) != 0;
  }

  <E extends Event> void log(EventType<E> type, E event) {
    requireNonNull(journal).add(event);
    news |= (rules.topics & type.topic()) != 0;
  }

  void logAdded(Event event, boolean isReactedTo) {
    if (journal != null && (isReactedTo || topics == EventType.ALL)) {
      journal.add(event);
      news |= isReactedTo;
    }
  }

  /** Returns the ticket that was supplied for the action in progress, or NONE. */
  public int supplied() {
    return ticket;
  }

  /** Makes the next draw give a ticket, or with NONE come from the seed. */
  public void supply(int suppliedTicket) {
    ticket = suppliedTicket;
  }

  /**
   * Notes a move of the catalogue that is legal for the actor of a state that will never change.
   * Threads may race to note one, as each is as good as any other.
   */
  public void vouchFor(int move) {
    vouched = move;
  }

  /** Returns some move that was vouched for, or NONE. */
  public int vouched() {
    return vouched;
  }

  /** Returns the notes of the action in progress, in a state that is being changed. */
  public Scratch scratch() {
    if (scratch == null || scratch.claims.length < rules.seats) {
      scratch = new Scratch(rules.seats);
    }
    return scratch;
  }

  /** Returns the step that the effect in progress answers or does, if any. */
  public @Nullable Agenda taskInHand() {
    return scratch == null ? null : scratch.task;
  }

  /** Returns the {@linkplain Scratch#numbers numbers} of the action that led to this copy. */
  public List<Integer> numbersInHand() {
    return Dice.numbers(scratch == null ? 0 : scratch.numbers);
  }

  /** Returns the price that a variant has set for the action in progress, or the usual one. */
  public long priceInHand() {
    return scratch == null ? Scratch.USUAL_PRICE : scratch.price;
  }

  /**
   * Returns this state as hooks read it. Threads may race to make the reader, as it is immutable.
   */
  public Game reader(Function<State, Game> make) {
    Game known = reader;
    if (known == null) {
      known = make.apply(this);
      reader = known;
    }
    return known;
  }
}
