package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import java.util.Optional;
import org.immutables.value.Value;

/** A card of a {@link Deck} went from one place to another. */
@Value.Immutable
@ValueStyle
public abstract class DeckCardMoved implements Event {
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

  /** Returns the event. */
  public static DeckCardMoved of(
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
  public final String toString() {
    String card = card().map(name -> "the %s card " + name).orElse("one %s card").formatted(deck());
    Player player = from().or(this::to).orElse(null);
    return switch (way()) {
      case DRAWN -> player + " draws " + card;
      case TURNED_UP -> player + " draws " + card + " and lays it face up";
      case PLAYED -> player + " plays " + card;
      case DISCARDED -> player + " discards " + card;
      case PASSED -> to().orElseThrow() + " gets " + card + " from " + player;
      case LAID_OUT -> player + " lays " + card + " face up";
      case SHUFFLED_IN -> player + " shuffles " + card + " back in";
      case PUT_UNDER, HIDDEN_UNDER -> card + " goes under its deck";
    };
  }
}
