package io.github.catanengine.internal.state;

import com.google.common.collect.Lists;
import io.github.catanengine.board.Corner;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How far a game has come, unpacked: the part of a saved state that no operation can set directly.
 * Pieces, cards, offers and interruptions are put back by the usual operations.
 *
 * @param contenders those still rolling for who starts
 */
public record Snapshot(
    int version,
    int outcomes,
    List<Contender> contenders,
    Optional<Draft> draft,
    Course course,
    Optional<Outcome> lastRoll) {

  /** A player who rolls for who starts, with their total once they have one. */
  public record Contender(Player player, Optional<Integer> total) {}

  /** A placement of the draft, from 1, with its settlement once that stands. */
  public record Draft(int placement, Optional<Corner> settlement) {}

  /** The turn in progress, and what has been done and is owed in it. */
  public record Course(
      Turn turn,
      int number,
      Player roller,
      boolean rolled,
      boolean cardPlayed,
      boolean tradingOver,
      boolean robberDue,
      int freeRoads,
      boolean ended) {}

  public static Snapshot of(State s) {
    List<Contender> contenders = new ArrayList<>();
    for (Player player : Seats.players(s.rules(), s.contenders(), 0)) {
      int total = s.openingRoll(player.seat());
      contenders.add(new Contender(player, total == 0 ? Optional.empty() : Optional.of(total)));
    }
    Optional<Corner> settlement =
        s.draftCorner() == State.NONE
            ? Optional.empty()
            : Optional.of(s.rules().places.corner(s.draftCorner()));
    return new Snapshot(
        s.version(),
        s.outcomes(),
        contenders,
        s.draftNumber() == 0
            ? Optional.empty()
            : Optional.of(new Draft(s.draftNumber(), settlement)),
        new Course(
            TurnChanges.turn(s),
            s.turnNumber(),
            s.player(s.roller()),
            s.hasRolled(),
            s.hasPlayedCard(),
            s.hasPurchased(),
            s.isRobberDue(),
            s.freeRoads(),
            s.hasTurnEnded()),
        s.lastRoll() == State.NONE ? Optional.empty() : Optional.of(Dice.outcome(s.lastRoll())));
  }

  /**
   * Brings a new state this far, once its pieces and the robber stand and before its cards are
   * dealt. The numbers must be in range, and the result must be found sound before anybody plays.
   */
  public void restore(State s) {
    TurnChanges.startTurn(s, course.turn());
    s.version = version;
    s.outcomes = outcomes;
    s.turnNumber = course.number();
    s.roller = (byte) course.roller().seat();
    s.rolled = course.rolled();
    s.cardPlayed = course.cardPlayed();
    s.purchased = course.tradingOver();
    s.robberDue = course.robberDue();
    s.turnEnded = course.ended();
    BoardChanges.setFreeRoads(s, course.freeRoads());
    s.lastRoll = lastRoll.map(Dice::pairOf).orElse(State.NONE).byteValue();
    s.draftNumber = draft.map(Draft::placement).orElse(0).byteValue();
    s.draftCorner =
        draft
            .flatMap(Draft::settlement)
            .map(s.rules().places::numberOf)
            .orElse(State.NONE)
            .shortValue();
    s.contenders = (short) Seats.of(s.rules(), Lists.transform(contenders, Contender::player));
    for (Contender contender : contenders) {
      s.setCounts(contender.player().seat(), 0, contender.total().orElse(0));
    }
  }
}
