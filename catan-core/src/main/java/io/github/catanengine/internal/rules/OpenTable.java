package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.DevelopmentChanges;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.Guards;
import io.github.catanengine.internal.state.Pending;
import io.github.catanengine.internal.state.PieceChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.StepChanges;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.state.VariantChanges;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Table;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;

/**
 * The operations that a variant is handed, for as long as one effect or round of reactions lasts.
 */
public final class OpenTable extends GameReader implements Table, AutoCloseable {
  private boolean open = true;

  public OpenTable(State state) {
    super(state);
  }

  /** Hands a replacement the table, and what usually happens, to run once while it lasts. */
  static void offer(State s, Runnable usual, BiConsumer<Table, Runnable> replacement) {
    try (OpenTable table = new OpenTable(s)) {
      boolean[] spent = {false};
      replacement.accept(
          table,
          () -> {
            checkState(table.open && !spent[0], "the usual effect can be run once, in its place");
            spent[0] = true;
            usual.run();
          });
    }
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
    CardChanges.payCost(state(), s.current(), Guards.held(s, currentPlayer(), cost));
  }

  @Override
  public void steal(Player thief, Player victim, Resource card) {
    checkArgument(!thief.equals(victim), "%s cannot steal from %s", thief, victim);
    CardChanges.steal(state(), seat(thief), seat(victim), Guards.cardInHand(s, seat(victim), card));
  }

  @Override
  public void pass(Player from, Player to, Cards cards) {
    pass(from, to, cards, resources());
  }

  @Override
  public void pass(Player from, Player to, Cards cards, List<Resource> among) {
    CardChanges.pass(state(), from, to, cards, among);
  }

  @Override
  public void pass(Player from, Player to, DevelopmentCard card) {
    DevelopmentChanges.pass(state(), from, to, card);
  }

  @Override
  public void showLack(Player player, List<Resource> kinds) {
    CardChanges.showLack(state(), player, kinds);
  }

  @Override
  public void draw(Player player, DevelopmentCard card) {
    DevelopmentChanges.draw(state(), seat(player), Guards.cardInDeck(s, card));
  }

  @Override
  public void play(DevelopmentCard card) {
    int kind = box().developmentCards.indexOf(card);
    checkArgument(
        box().deckLanes.count(state().development(s.current()) - s.bought(), kind) > 0
            || canPlay(currentPlayer(), card),
        "%s has no %s from before this turn",
        currentPlayer(),
        card);
    Development.play(s, kind);
  }

  @Override
  public void produce(Player player, Cards cards) {
    CardChanges.produce(state(), seat(player), Guards.inBank(s, cards));
    Pending.notePaid(s, cards.isEmpty() ? 0 : Seats.of(seat(player)));
  }

  @Override
  public void produce(int number) {
    Pending.addDue(state(), Dice.bitsOf(List.of(number)));
  }

  @Override
  public void chooseDice(Outcome dice) {
    Rolling.choose(state(), dice);
  }

  @Override
  public void rollAgain() {
    TurnChanges.setRollDue(state(), true);
  }

  @Override
  public void performAt(Action action, Cards price) {
    Effects.run(state(), action, box().pack(price));
  }

  @Override
  public void place(Player player, Piece piece, Place place) {
    int kind = box().pieces.indexOf(piece);
    Building.place(state(), owner(player), kind, Guards.placeFor(s, owner(player), kind, place));
  }

  @Override
  public void movePiece(Place from, Place to) {
    int taken = Guards.takenPlace(state(), from);
    Building.move(s, taken, Guards.freePlace(s, s.pieces().kind(taken), to));
  }

  @Override
  public void swapPiece(Place place, Piece piece) {
    int taken = Guards.takenPlace(state(), place);
    Building.swap(s, taken, Guards.pieceToSwapIn(s, taken, piece));
  }

  @Override
  public void removePiece(Place place) {
    Building.remove(state(), Guards.takenPlace(s, place));
  }

  @Override
  public void addToSupply(Player player, Piece piece, int count) {
    PieceChanges.addToSupply(state(), owner(player), box().pieces.indexOf(piece), count);
  }

  @Override
  public void add(Counter counter, Player player, int amount) {
    add(s.rules().hooks.shelf.counter(counter, /* shared= */ false), seat(player), amount);
  }

  @Override
  public void add(Counter counter, int amount) {
    add(s.rules().hooks.shelf.counter(counter, /* shared= */ true), Shelf.TABLE, amount);
  }

  private void add(int counter, int seat, long amount) {
    VariantChanges.setCounter(state(), counter, seat, s.counter(counter, seat) + amount);
  }

  @Override
  public void mark(Marker marker, Place place) {
    VariantChanges.mark(state(), marker, place, true);
  }

  @Override
  public void unmark(Marker marker, Place place) {
    VariantChanges.mark(state(), marker, place, false);
  }

  @Override
  public void moveRobber(Hex hex) {
    BoardChanges.moveRobber(state(), s.rules().places.hexNumber(hex));
  }

  @Override
  public void removeRobber() {
    BoardChanges.removeRobber(state());
  }

  @Override
  public void activateRobber() {
    BoardChanges.activateRobber(state());
  }

  @Override
  public void changeHex(Hex hex, Terrain terrain, OptionalInt token) {
    BoardChanges.changeHex(state(), hex, terrain, token.stream().boxed().findAny());
    Awards.reviewPieceAwards(s);
  }

  @Override
  public void placeHarbor(Side side, Harbor harbor) {
    BoardChanges.changeHarbor(state(), side, Optional.of(harbor));
    Awards.reviewPieceAwards(s);
  }

  @Override
  public void removeHarbor(Side side) {
    BoardChanges.changeHarbor(state(), side, Optional.empty());
    Awards.reviewPieceAwards(s);
  }

  @Override
  public void turnDown(Layer layer, Collection<? extends Place> places) {
    BoardChanges.turn(state(), layer, places, /* down= */ true);
  }

  @Override
  public void turnUp(Layer layer, Collection<? extends Place> places) {
    BoardChanges.turn(state(), layer, places, /* down= */ false);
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
  public void schedule(List<Task> tasks) {
    StepChanges.schedule(state(), tasks);
  }

  @Override
  public void finish(Step step, Player player) {
    Tasks.finish(state(), s.rules().hooks.sequence.plan(step), seat(player));
  }

  @Override
  public void interrupt(Phase phase, Collection<Player> awaited) {
    StepChanges.interrupt(state(), phase, awaited);
  }

  @Override
  public void resume(Phase phase) {
    StepChanges.resume(state(), phase);
  }

  @Override
  public void endTurn() {
    checkArgument(!state().isSettingUp(), "there is no turn to end during the set-up");
    Turns.end(s);
  }

  @Override
  public void emit(Event event) {
    VariantChanges.emit(state(), event);
  }
}
