package io.github.catanengine.internal.rules;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Estates;
import io.github.catanengine.internal.state.SeatChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import java.util.Arrays;

/** What a roll other than 7 pays. */
final class Producing {
  private Producing() {}

  /** Has a number produce, and returns the seats that get a card. */
  @CanIgnoreReturnValue
  static int produce(State s, int number) {
    Ruleset rules = s.rules();
    Estates estates = s.estates();
    boolean robbed = s.layout().token(s.robber()) == number;
    if (robbed) {
      CardChanges.noteBlocked(s, s.robber());
    }
    if (robbed
        || s.layout().isChanged(number)
        || !rules.box.cardLanes.contains(s.bank(), estates.totalIncome(number))) {
      return pay(s, claims(s, number));
    }
    return CardChanges.produceInFull(s, number);
  }

  /** Every hex with the number and no robber owes each building on it. */
  private static long[] claims(State s, int number) {
    Ruleset rules = s.rules();
    long[] claims = s.scratch().claims;
    Arrays.fill(claims, 0);
    for (int hex = s.layout().firstNumbered(number);
        hex != Layout.END;
        hex = s.layout().nextNumbered(hex)) {
      if (hex != s.robber()) {
        for (int corner : rules.places.cornersOf(hex)) {
          if (s.pieces().hasBuilding(corner)
              && Seats.has(SeatChanges.remaining(s), s.pieces().owner(corner))) {
            int seat = s.pieces().owner(corner);
            claims[seat] = rules.box.cardLanes.plusCapped(claims[seat], claim(s, corner, hex));
          }
        }
      }
    }
    return claims;
  }

  static long claim(State s, int corner, int hex) {
    Ruleset rules = s.rules();
    Box box = rules.box;
    long claim = s.layout().income(s.pieces().kind(corner), hex);
    for (Hooks.Yield change : rules.hooks.yields) {
      if (change.hexes().has(rules.places.firstHex() + hex)) {
        PlacedPiece building = s.pieces().describe(rules, corner);
        Cards usual = box.unpack(claim);
        Hex name = rules.places.hex(hex);
        claim =
            change.hook().ask(code -> box.pack(code.of(GameReader.of(s), building, name, usual)));
      }
    }
    return claim;
  }

  private static int pay(State s, long[] claims) {
    Lanes lanes = s.rules().box.cardLanes;
    int seats = s.rules().seats;
    long total = 0;
    for (int seat = 0; seat < seats; seat++) {
      total = lanes.plusCapped(total, claims[seat]);
    }
    if (!lanes.contains(s.bank(), total)) {
      for (int kind = 0; kind < lanes.kinds(); kind++) {
        if (lanes.count(total, kind) > lanes.count(s.bank(), kind)) {
          ration(s, kind, claims);
        }
      }
    }
    int paid = 0;
    for (int seat = 0; seat < seats; seat++) {
      CardChanges.produce(s, seat, claims[seat]);
      paid |= Long.signum(claims[seat]) << seat;
    }
    return paid;
  }

  /** Nobody gets a resource that the bank is short of, but a sole claimant takes what is left. */
  private static void ration(State s, int kind, long[] claims) {
    Lanes lanes = s.rules().box.cardLanes;
    CardChanges.noteShortage(s, kind);
    int claimants = 0;
    for (int seat = 0; seat < s.rules().seats; seat++) {
      long claim = lanes.only(claims[seat], kind);
      claimants |= claim == 0 ? 0 : Seats.of(seat);
      claims[seat] -= claim;
    }
    if (Seats.isOne(claimants)) {
      claims[Seats.first(claimants)] += lanes.only(s.bank(), kind);
    }
  }
}
