package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Estates;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import java.util.Arrays;

/** What a roll other than 7 pays. */
final class Production {
  private Production() {}

  static void produce(State s, int number) {
    Ruleset rules = s.rules();
    Estates estates = s.estates();
    boolean robbed = rules.layout.token(s.robber()) == number;
    if (robbed) {
      CardChanges.noteBlocked(s, s.robber());
    }
    if (robbed
        || rules.changesProductionOf(number)
        || !rules.box.cardLanes.contains(s.bank(), estates.totalIncome(number))) {
      pay(s, claims(s, number));
      return;
    }
    for (int seat = 0; seat < rules.seats; seat++) {
      CardChanges.produce(s, seat, estates.income(number, seat));
    }
  }

  /** Every hex with the number and no robber owes each building on it. */
  private static long[] claims(State s, int number) {
    Ruleset rules = s.rules();
    long[] claims = s.scratch();
    Arrays.fill(claims, 0);
    for (int hex = rules.layout.firstNumbered(number);
        hex != Layout.END;
        hex = rules.layout.nextNumbered(hex)) {
      if (hex != s.robber()) {
        for (int corner : rules.places.cornersOf(hex)) {
          if (s.pieces().hasBuilding(corner)) {
            int seat = s.pieces().owner(corner);
            claims[seat] = rules.box.cardLanes.plusCapped(claims[seat], claim(s, corner, hex));
          }
        }
      }
    }
    return claims;
  }

  private static long claim(State s, int corner, int hex) {
    Ruleset rules = s.rules();
    Box box = rules.box;
    int kind = rules.layout.resource(hex);
    long claim =
        kind < 0 ? 0 : box.cardLanes.of(box.pieces.get(s.pieces().kind(corner)).production(), kind);
    for (Hooks.Yield change : rules.hooks.yields) {
      if (change.hexes().get(hex)) {
        PlacedPiece building = s.pieces().describe(rules, corner);
        claim =
            box.pack(
                change
                    .hook()
                    .of(GameReader.of(s), building, rules.places.hex(hex), box.unpack(claim)));
      }
    }
    return claim;
  }

  private static void pay(State s, long[] claims) {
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
    for (int seat = 0; seat < seats; seat++) {
      CardChanges.produce(s, seat, claims[seat]);
    }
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
