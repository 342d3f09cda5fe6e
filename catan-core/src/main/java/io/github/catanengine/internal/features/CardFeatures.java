package io.github.catanengine.internal.features;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.rules.BankTrading;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.function.Function;

/** Cards and trade. All that the base game keeps secret is here, behind {@link Sheet#sees}. */
final class CardFeatures {
  /** A bundle that each seat has. */
  private interface Bundle {
    long of(Sheet sheet, int seat);
  }

  private CardFeatures() {}

  static void addTo(Sections all) {
    Box box = all.rules.box;
    Lanes cards = box.cardLanes;
    all.perPlayer("hand-seen", (sheet, seat) -> sheet.sees(seat) ? 1 : 0);
    bundles(
        all,
        "hand",
        all.resources,
        cards,
        (sheet, seat) -> sheet.sees(seat) ? sheet.s.hand(seat) : 0);
    all.perPlayer("hand-size", (sheet, seat) -> sheet.s.handSize(seat));
    all.perPlayer("discard-limit", (sheet, seat) -> sheet.game.discardLimit(sheet.s.player(seat)));
    all.perPlayer("discards-owed", (sheet, seat) -> sheet.s.discardsOwed(seat));
    all.add("bank", List.of(all.resources), sheet -> sheet.putCards(0, cards, sheet.s.bank()));
    addDevelopment(all, Scale.of(box.developmentCards.all()), box.deckLanes);
    all.add("trade-rate", List.of(all.players, all.resources), CardFeatures::rates);
    offers(all, "offer-gives", OpenOffer::gives);
    offers(all, "offer-wants", OpenOffer::wants);
    all.add("offer-awaits", List.of(all.players, all.players), CardFeatures::addressees);
  }

  private static void addDevelopment(Sections all, Scale kinds, Lanes deck) {
    bundles(
        all,
        "development-cards",
        kinds,
        deck,
        (sheet, seat) -> sheet.sees(seat) ? sheet.s.development(seat) : 0);
    all.perPlayer("development-card-count", (sheet, seat) -> deck.size(sheet.s.development(seat)));
    all.add(
        "new-development-cards",
        List.of(kinds),
        sheet -> sheet.putCards(0, deck, sheet.sees(sheet.s.current()) ? sheet.s.bought() : 0));
    all.number("new-development-card-count", s -> deck.size(s.bought()));
    bundles(all, "played", kinds, deck, (sheet, seat) -> sheet.s.played(seat));
    all.number("deck-size", s -> deck.size(s.deck()));
  }

  private static void bundles(Sections all, String name, Scale kinds, Lanes lanes, Bundle bundle) {
    all.add(
        name,
        List.of(all.players, kinds),
        sheet -> {
          for (int seat = 0; seat < sheet.s.rules().seats; seat++) {
            sheet.putCards(sheet.row(seat), lanes, bundle.of(sheet, seat));
          }
        });
  }

  private static void rates(Sheet sheet) {
    Ruleset rules = sheet.s.rules();
    int kinds = rules.box.resources.size();
    for (int seat = 0; seat < rules.seats; seat++) {
      for (int kind = 0; kind < kinds; kind++) {
        int rate = BankTrading.rate(sheet.s, seat, kind);
        sheet.put(sheet.row(seat) * kinds + kind, rate);
      }
    }
  }

  private static void offers(Sections all, String name, Function<OpenOffer, Cards> part) {
    Box box = all.rules.box;
    all.add(
        name,
        List.of(all.players, all.resources),
        sheet -> {
          for (OpenOffer offer : sheet.s.offers()) {
            int maker = sheet.row(offer.player().seat());
            sheet.putCards(maker, box.cardLanes, box.pack(part.apply(offer)));
          }
        });
  }

  private static void addressees(Sheet sheet) {
    for (OpenOffer offer : sheet.s.offers()) {
      int maker = sheet.row(offer.player().seat());
      for (Player addressee : offer.awaited()) {
        sheet.put(maker * sheet.s.rules().seats + sheet.row(addressee.seat()), 1);
      }
    }
  }
}
