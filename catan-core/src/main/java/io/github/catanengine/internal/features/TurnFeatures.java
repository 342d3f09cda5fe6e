package io.github.catanengine.internal.features;

import io.github.catanengine.internal.rules.Scoring;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Turn;
import java.util.Arrays;
import java.util.List;

/** How far the game has come, and who is ahead. */
final class TurnFeatures {
  private static final Turn.Right[] RIGHTS = Turn.Right.values();

  private TurnFeatures() {}

  static void addTo(Sections all) {
    addScores(all, all.rules.hooks);
    all.oneOf("phase", Scale.of(all.rules.hooks.phases.all()), State::phase);
    all.seats("on-turn", s -> Seats.of(s.current()));
    all.seats("roller", s -> Seats.of(s.roller()));
    all.seats("awaited", State::awaited);
    all.perPlayer("opening-roll", (sheet, seat) -> sheet.s.openingRoll(seat));
    all.number("setup-placement", State::draftNumber);
    all.number("turn-number", State::turnNumber);
    all.number("last-roll", s -> s.lastRoll() == State.NONE ? 0 : Dice.total(s.lastRoll()));
    all.number("free-roads", State::freeRoads);
    all.number("rolled", s -> s.hasRolled() ? 1 : 0);
    all.number("card-played", s -> s.hasPlayedCard() ? 1 : 0);
    all.number("extra-turn", s -> s.isExtraTurn() ? 1 : 0);
    Scale rights = Scale.of(Arrays.stream(RIGHTS).map(Words::of).toList());
    all.add("rights", List.of(rights), TurnFeatures::rights);
  }

  private static void addScores(Sections all, Hooks hooks) {
    all.perPlayer("visible-points", (sheet, seat) -> Scoring.visiblePoints(sheet.s, seat));
    all.add(
        "own-points",
        List.of(),
        sheet ->
            sheet.put(0, sheet.viewer == Seats.NOBODY ? 0 : Scoring.points(sheet.s, sheet.viewer)));
    all.perPlayer("winning-score", (sheet, seat) -> Scoring.target(sheet.s, seat));
    all.add("road-length", List.of(all.owners), TurnFeatures::roadLengths);
    for (int i = 0; i < hooks.awards.size(); i++) {
      int award = i;
      all.add(
          "award:" + hooks.awards.get(award).name(),
          List.of(all.owners),
          sheet -> {
            int holder = sheet.s.pieces().holder(award);
            if (holder != Seats.NOBODY) {
              sheet.put(sheet.row(holder), 1);
            }
          });
    }
    all.seats("winners", State::winners);
    all.seats("resigned", State::resigned);
  }

  private static void roadLengths(Sheet sheet) {
    for (int owner = 0; owner < sheet.s.rules().owners; owner++) {
      sheet.put(sheet.row(owner), sheet.s.pieces().roadLength(owner));
    }
  }

  private static void rights(Sheet sheet) {
    for (int right = 0; right < RIGHTS.length; right++) {
      sheet.put(right, sheet.game.allows(RIGHTS[right]) ? 1 : 0);
    }
  }
}
