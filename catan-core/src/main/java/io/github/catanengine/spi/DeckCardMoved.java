package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Optional;
import org.immutables.value.Value;

/** A card of a {@link Deck} went from one place to another. */
@Value.Immutable
@ValueStyle
public abstract class DeckCardMoved implements Event, Worded {
  private static final Wording SEEN =
      Wording.of("deck-card-moved.seen", "the {deck:word} card {card:word}");
  private static final Wording HIDDEN =
      Wording.of("deck-card-moved.hidden", "one {deck:word} card");
  private static final Wording DRAWN =
      Wording.of("deck-card-moved.drawn", "{player} draws {card:sentence}");
  private static final Wording TURNED_UP =
      Wording.of("deck-card-moved.turned-up", "{player} draws {card:sentence} and lays it face up");
  private static final Wording PLAYED =
      Wording.of("deck-card-moved.played", "{player} plays {card:sentence}");
  private static final Wording DISCARDED =
      Wording.of("deck-card-moved.discarded", "{player} discards {card:sentence}");
  private static final Wording PASSED =
      Wording.of("deck-card-moved.passed", "{to:player} gets {card:sentence} from {from:player}");
  private static final Wording LAID_OUT =
      Wording.of("deck-card-moved.laid-out", "{player} lays {card:sentence} face up");
  private static final Wording SHUFFLED_IN =
      Wording.of("deck-card-moved.shuffled-in", "{player} shuffles {card:sentence} back in");
  private static final Wording PUT_UNDER =
      Wording.of("deck-card-moved.put-under", "{card:sentence} goes under its deck");

  /** How a card can move. Later releases may add constants. */
  public enum Way {
    /** From the deck to a hand, unseen by the others. */
    DRAWN(false, true, false),
    /** From the deck to lie face up before a player. */
    TURNED_UP(false, true, true),
    /** From a hand to under the deck, in the open. */
    PLAYED(true, false, true),
    /** From a hand to under the deck, unseen by the others. */
    DISCARDED(true, false, false),
    /** From a hand to another, unseen by the others. */
    PASSED(true, true, false),
    /** From a hand to lie face up before its owner. */
    LAID_OUT(true, false, true),
    /** From a hand back among the shuffled cards, in the open. */
    SHUFFLED_IN(true, false, true),
    /** From among the shuffled cards to under the deck, in the open. */
    PUT_UNDER(false, false, true),
    /** From among the shuffled cards to under the deck, unseen by all. */
    HIDDEN_UNDER(false, false, false);

    private final boolean hasGiver;
    private final boolean hasTaker;
    private final boolean isOpen;

    Way(boolean hasGiver, boolean hasTaker, boolean isOpen) {
      this.hasGiver = hasGiver;
      this.hasTaker = hasTaker;
      this.isOpen = isOpen;
    }
  }

  DeckCardMoved() {}

  static DeckCardMoved of(
      String deck,
      Way way,
      Optional<? extends Player> from,
      Optional<? extends Player> to,
      Optional<String> card) {
    checkArgument(
        from.isPresent() == way.hasGiver
            && to.isPresent() == way.hasTaker
            && (from.isEmpty() || !from.equals(to)),
        "a card cannot be %s between those players",
        way);
    return ImmutableDeckCardMoved.of(deck, way, from, to, card);
  }

  /** Returns the deck's name. */
  public abstract String deck();

  /** Returns how the card moved. */
  public abstract Way way();

  /** Returns whose hand it left, if anybody's. */
  public abstract Optional<Player> from();

  /** Returns who got it, if anybody did. */
  public abstract Optional<Player> to();

  /** Returns the card's name, or nothing for a viewer who did not see it. */
  public abstract Optional<String> card();

  final boolean isSeenBy(Optional<Player> viewer) {
    return way().isOpen || (viewer.isPresent() && (viewer.equals(from()) || viewer.equals(to())));
  }

  final DeckCardMoved seenBy(Optional<Player> viewer) {
    return isSeenBy(viewer) ? this : of(deck(), way(), from(), to(), Optional.empty());
  }

  @Override
  public final Sentence sentence() {
    Sentence card =
        card().map(name -> SEEN.with(deck(), name)).orElseGet(() -> HIDDEN.with(deck()));
    Optional<Player> player = from().or(this::to);
    return switch (way()) {
      case DRAWN -> DRAWN.with(player.orElseThrow(), card);
      case TURNED_UP -> TURNED_UP.with(player.orElseThrow(), card);
      case PLAYED -> PLAYED.with(player.orElseThrow(), card);
      case DISCARDED -> DISCARDED.with(player.orElseThrow(), card);
      case PASSED -> PASSED.with(to().orElseThrow(), card, player.orElseThrow());
      case LAID_OUT -> LAID_OUT.with(player.orElseThrow(), card);
      case SHUFFLED_IN -> SHUFFLED_IN.with(player.orElseThrow(), card);
      case PUT_UNDER, HIDDEN_UNDER -> PUT_UNDER.with(card);
    };
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
