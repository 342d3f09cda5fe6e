package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Guards;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Table;
import java.util.Collection;

/**
 * The operations that a variant is handed, for as long as one effect or round of reactions lasts.
 */
final class OpenTable extends GameReader implements Table, AutoCloseable {
  private boolean open = true;

  OpenTable(State state) {
    super(state);
  }

  @Override
  public void close() {
    open = false;
  }

  private State state() {
    checkState(
        open, "the table can be changed only during the effect or reaction that was given it");
    return s;
  }

  @Override
  public void move(Pile from, Pile to, Cards cards) {
    CardChanges.move(state(), from, to, cards);
  }

  @Override
  public void give(Player player, Cards cards) {
    move(Pile.BANK, Pile.hand(player), cards);
  }

  @Override
  public void payForPurchase(Cards cost) {
    CardChanges.payCost(state(), Guards.cardsInHand(s, s.current(), cost));
  }

  @Override
  public void steal(Player thief, Player victim, Resource card) {
    checkArgument(!thief.equals(victim), "%s cannot steal from %s", thief, victim);
    CardChanges.steal(state(), seat(thief), seat(victim), Guards.cardInHand(s, seat(victim), card));
  }

  @Override
  public void draw(Player player, DevelopmentCard card) {
    CardChanges.drawDevelopmentCard(state(), seat(player), Guards.cardInDeck(s, card));
  }

  @Override
  public void play(DevelopmentCard card) {
    Development.play(state(), Guards.cardToPlay(s, card));
  }

  @Override
  public void place(Player player, Piece piece, Place place) {
    int kind = s.rules().box.pieces.indexOf(piece);
    Building.place(state(), seat(player), kind, Guards.placeFor(s, seat(player), kind, place));
  }

  @Override
  public void movePiece(Place from, Place to) {
    int taken = Guards.takenPlace(state(), from);
    BoardChanges.move(s, taken, Guards.freePlace(s, s.pieces().kind(taken), to));
    LongestRoad.recountAll(s);
    Awards.reviewPieceAwards(s);
  }

  @Override
  public void removePiece(Place place) {
    BoardChanges.remove(state(), Guards.takenPlace(s, place));
    LongestRoad.recountAll(s);
    Awards.reviewPieceAwards(s);
  }

  @Override
  public void moveRobber(Hex hex) {
    BoardChanges.moveRobber(state(), s.rules().places.hexNumber(hex));
  }

  @Override
  public void activateRobber() {
    BoardChanges.activateRobber(state());
  }

  @Override
  public void requireDiscard(Player player, int count) {
    CardChanges.requireDiscard(state(), seat(player), Guards.discards(s, seat(player), count));
  }

  @Override
  public void setFreeRoads(int count) {
    BoardChanges.setFreeRoads(state(), Guards.freeRoads(count));
  }

  @Override
  public void interrupt(Phase phase, Collection<Player> awaited) {
    TurnChanges.interrupt(state(), phase, awaited);
  }

  @Override
  public void resume(Phase phase) {
    TurnChanges.resume(state(), phase);
  }

  @Override
  public void endTurn() {
    checkArgument(!state().isSettingUp(), "there is no turn to end during the set-up");
    if (!s.hasTurnEnded()) {
      TurnChanges.endTurn(s);
    }
  }

  @Override
  public void emit(Event event) {
    TurnChanges.emit(state(), event);
  }
}
