package io.github.catanengine.bots;

import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Counts one bot's offers, turn by turn. */
final class OfferLimit {
  private record Made(Offer offer, Cards hand) {}

  private record Turn(int number, int seat) {}

  private final OptionalInt most;
  private final List<Made> made = new ArrayList<>();
  private Turn turn = new Turn(-1, -1);

  OfferLimit(OptionalInt most) {
    this.most = most;
  }

  /** Counts an offer, or says why it may not be made. */
  Optional<String> admit(Offer offer, PlayerView view) {
    if (most.isEmpty()) {
      return Optional.empty();
    }
    Turn now = new Turn(view.turnNumber(), view.currentPlayer().seat());
    if (!now.equals(turn)) {
      turn = now;
      made.clear();
    }
    Made next = new Made(offer, view.hand());
    // Off turn, one counter-offer may well be the answer to several offers.
    if (view.currentPlayer().equals(offer.player()) && made.contains(next)) {
      return Optional.of("repeated an offer that nobody took, '" + offer + "'");
    } else if (made.size() >= most.getAsInt()) {
      return Optional.of(
          "went past the limit of " + Words.count(most.getAsInt(), "offer") + " in a turn");
    }
    made.add(next);
    return Optional.empty();
  }
}
