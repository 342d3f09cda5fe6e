package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.PieceChanges;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Turn;
import java.util.function.Function;

/** Roads, settlements and cities: when they are free, and when they are paid for. */
public final class Building {
  static final Rule<BuildRoad> ROAD =
      new Purchase<>("road", BuildRoad.class, Box.ROAD, BuildRoad::side);
  static final Rule<BuildSettlement> SETTLE =
      new Purchase<>("settle", BuildSettlement.class, Box.SETTLEMENT, BuildSettlement::corner);
  static final Rule<BuildCity> CITY =
      new Purchase<>("city", BuildCity.class, Box.CITY, BuildCity::corner);

  private static final Rule<?>[] BY_PIECE = {ROAD, SETTLE, CITY};

  /** The rule of one kind of piece. Its forms are the sides or the corners, in order. */
  private static final class Purchase<A extends Action> extends Rule<A> {
    private final int piece;
    private final Function<A, Place> place;
    private final Costs.Lack lack;

    Purchase(String verb, Class<A> type, int piece, Function<A, Place> place) {
      super(verb, type);
      this.piece = piece;
      this.place = place;
      this.lack =
          (player, cards) -> Reasons.LACKS_CARDS_PIECE.with(player, Piece.BASE.get(piece), cards);
    }

    private int firstSite(State s) {
      return piece == Box.ROAD ? s.rules().places.corners : 0;
    }

    @Override
    boolean check(Case c, A action) {
      State s = c.s;
      int site = s.rules().places.find(place.apply(action));
      boolean free = c.isRun() ? c.price == 0 : isOwed(s, c.seat) || answered(s, c.seat) != null;
      return free
          ? Placement.check(c, piece, site)
          : Turns.requireMain(c)
              && Turns.require(c, Turn.Right.BUILD)
              && Placement.check(c, piece, site)
              && Costs.require(c, c.priceOr(Costs.ofPiece(s, c.seat, piece)), lack);
    }

    private boolean isOwed(State s, int seat) {
      return seat == s.current()
          && switch (s.phase()) {
            case Phases.SETUP_SETTLEMENT -> piece == Box.SETTLEMENT;
            case Phases.SETUP_ROAD, Phases.FREE_ROAD -> piece == Box.ROAD;
            default -> false;
          };
    }

    @Override
    void list(State s, int seat, Moves out) {
      Placement.list(s, seat, piece, first(s) - firstSite(s), out);
    }

    @Override
    boolean mayNeedWaiver(State s, int seat, Amendments amendments) {
      return s.pieces().left(seat, piece) == 0
          || !amendments.waivesOnly(Refusal.Code.NO_PIECE_LEFT);
    }

    @Override
    void perform(State s, int seat, int form) {
      int site = firstSite(s) + form;
      boolean owed = isOwed(s, seat) && s.priceInHand() == Scratch.USUAL_PRICE;
      if (!owed) {
        Costs.pay(s, seat, Costs.ofPiece(s, seat, piece));
      }
      if (s.pieces().left(seat, piece) == 0) {
        PieceChanges.addToSupply(s, seat, piece, 1); // Only a waiver lets it come to this.
      }
      place(s, seat, piece, site);
      if (owed && piece == Box.SETTLEMENT) {
        SetUp.afterSettling(s, site);
      } else if (owed) {
        BoardChanges.setFreeRoads(s, s.freeRoads() - 1);
      }
    }
  }

  private Building() {}

  /** Returns a bit for each kind of piece that the player on turn can pay for. */
  static int affordable(State s) {
    int seat = s.current();
    return Costs.covered(s, seat, Costs.ofPiece(s, seat, Box.ROAD)) << Box.ROAD
        | Costs.covered(s, seat, Costs.ofPiece(s, seat, Box.SETTLEMENT)) << Box.SETTLEMENT
        | Costs.covered(s, seat, Costs.ofPiece(s, seat, Box.CITY)) << Box.CITY;
  }

  static void listPurchases(State s, int affordable, Moves out) {
    for (int left = affordable; left != 0; left &= left - 1) {
      LegalMoves.list(BY_PIECE[Integer.numberOfTrailingZeros(left)], s, s.current(), out);
    }
  }

  static void place(State s, int seat, int piece, int place) {
    PieceChanges.place(s, seat, piece, place);
    LongestRoad.afterPlacing(s, place);
    Awards.reviewPieceAwards(s);
  }

  static void swap(State s, int place, int piece) {
    int seat = s.pieces().owner(place);
    PieceChanges.swap(s, place, piece);
    afterChanging(s, seat, place, place);
  }

  static void move(State s, int from, int to) {
    int seat = s.pieces().owner(from);
    PieceChanges.move(s, from, to);
    afterChanging(s, seat, from, to);
  }

  static void remove(State s, int place) {
    int seat = s.pieces().owner(place);
    PieceChanges.remove(s, place);
    afterChanging(s, seat, place, place);
  }

  private static void afterChanging(State s, int seat, int one, int other) {
    LongestRoad.afterChanging(s, seat, one, other);
    Awards.reviewPieceAwards(s);
  }
}
