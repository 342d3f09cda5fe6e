package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.internal.state.Guards.onTurn;
import static io.github.catanengine.internal.state.Guards.shown;

import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.DevelopmentCardPassed;
import io.github.catanengine.events.DevelopmentCardPlayed;
import io.github.catanengine.events.VictoryCardsRevealed;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Optional;

/** The operations on development cards. Callers have made sure that the cards are there. */
public final class DevelopmentChanges {
  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<DevelopmentCardDrawn> DRAWN =
      EVENTS.add(
          DevelopmentCardDrawn.class,
          () ->
              Codec.of(
                  "development-card-drawn",
                  DevelopmentCardDrawn.class,
                  (player, card) ->
                      card.map(shown -> DevelopmentCardDrawn.of(player, shown))
                          .orElse(DevelopmentCardDrawn.hidden(player)),
                  Field.of("player", Form.PLAYER, DevelopmentCardDrawn::player),
                  Field.of("card", Form.DEVELOPMENT_CARD.optional(), DevelopmentCardDrawn::card)),
          (s, e) -> draw(s, s.rules.seatOf(e.player()), Guards.cardInDeck(s, shown(e.card()))),
          (e, viewer) ->
              viewer.equals(Optional.of(e.player())) ? e : DevelopmentCardDrawn.hidden(e.player()));
  private static final EventType<DevelopmentCardPlayed> PLAYED =
      EVENTS.add(
          DevelopmentCardPlayed.class,
          (s, e) -> play(onTurn(s, e.player()), Guards.cardToPlay(s, e.card())));
  private static final EventType<DevelopmentCardPassed> PASSED =
      EVENTS.add(
          DevelopmentCardPassed.class,
          () -> Codec.of(DevelopmentCardPassed.class),
          (s, e) -> pass(s, e.from(), e.to(), shown(e.card())),
          (e, viewer) ->
              Seats.isEither(viewer, e.from(), e.to())
                  ? e
                  : DevelopmentCardPassed.of(e.from(), e.to(), Optional.empty()));
  private static final EventType<VictoryCardsRevealed> REVEALED =
      EVENTS.remark(VictoryCardsRevealed.class);

  private DevelopmentChanges() {}

  static void transfer(State s, int fromTally, int toTally, long cards) {
    long[] tallies = s.talliesToChange();
    tallies[fromTally] -= cards;
    tallies[toTally] += cards;
  }

  /** A card that comes to the player on turn is new. */
  private static void receive(State s, int fromTally, int seat, long card) {
    transfer(s, fromTally, State.row(seat) + State.DEVELOPMENT, card);
    s.noteScored(Seats.of(seat));
    s.tallies[State.BOUGHT] += seat == s.current ? card : 0;
  }

  /** A player parts with an old card rather than a new one of the same kind. */
  private static void forgetBought(State s, long card) {
    if (!s.rules.box.deckLanes.contains(s.development(s.current), s.bought())) {
      s.tallies[State.BOUGHT] -= card;
    }
  }

  public static void draw(State s, int seat, int kind) {
    receive(s, State.DECK, seat, s.rules.box.deckLanes.one(kind));
    if (s.hears(DRAWN)) {
      s.log(DRAWN, DevelopmentCardDrawn.of(s.player(seat), s.rules.box.developmentCards.get(kind)));
    }
  }

  public static void play(State s, int kind) {
    int row = State.row(s.current);
    long card = s.rules.box.deckLanes.one(kind);
    transfer(s, row + State.DEVELOPMENT, row + State.PLAYED, card);
    forgetBought(s, card);
    s.cardPlayed = true;
    if (s.hears(PLAYED)) {
      s.log(
          PLAYED,
          DevelopmentCardPlayed.of(s.player(s.current), s.rules.box.developmentCards.get(kind)));
    }
  }

  /** Moves a card between hands, if it is there. */
  public static void pass(State s, Player from, Player to, DevelopmentCard passed) {
    Box box = s.rules.box;
    int giver = s.rules.seatOf(from);
    int taker = s.rules.seatOf(to);
    long card = box.deckLanes.one(box.developmentCards.indexOf(passed));
    checkArgument(giver != taker, "%s cannot pass a card to %s", from, to);
    checkArgument(box.deckLanes.contains(s.development(giver), card), "%s has no %s", from, passed);
    receive(s, State.row(giver) + State.DEVELOPMENT, taker, card);
    forgetBought(s, card);
    if (s.hears(PASSED)) {
      s.log(PASSED, DevelopmentCardPassed.of(from, to, Optional.of(passed)));
    }
  }

  public static void noteVictoryCards(State s, int seat, int count) {
    if (s.hears(REVEALED)) {
      s.log(REVEALED, VictoryCardsRevealed.of(s.player(seat), count));
    }
  }
}
