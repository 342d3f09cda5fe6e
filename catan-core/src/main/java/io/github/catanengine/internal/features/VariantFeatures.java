package io.github.catanengine.internal.features;

import io.github.catanengine.internal.ruleset.AddedFeature;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Step;
import java.util.List;

/** What variants have declared: counters, markers, piles, steps, and features of their own. */
final class VariantFeatures {
  private static final int FIRST_ADDED_STEP = Sequence.FREE_ROAD + 1;

  private VariantFeatures() {}

  static void addTo(Sections all) {
    Hooks hooks = all.rules.hooks;
    for (int counter = 0; counter < hooks.shelf.counters.size(); counter++) {
      addCounter(all, hooks.shelf, counter);
    }
    for (int marker = 0; marker < hooks.shelf.markers.size(); marker++) {
      addMarker(all, hooks.shelf, marker);
    }
    Lanes cards = all.rules.box.cardLanes;
    for (Pile pile : hooks.piles.all()) {
      all.add(
          "pile:" + pile.name(),
          List.of(all.resources),
          sheet -> sheet.putCards(0, cards, sheet.s.cardsAt(sheet.s.slotOf(pile))));
    }
    List<Step> steps = hooks.sequence.steps.all();
    if (steps.size() > FIRST_ADDED_STEP) {
      addTasks(all, Scale.of(steps.subList(FIRST_ADDED_STEP, steps.size())));
    }
    for (int feature = 0; feature < hooks.features.length; feature++) {
      addOwn(all, feature);
    }
  }

  private static void addCounter(Sections all, Shelf shelf, int counter) {
    String name = "counter:" + shelf.counters.get(counter).name();
    if (shelf.counters.get(counter).isShared()) {
      all.number(name, s -> s.counter(counter, Shelf.TABLE));
    } else {
      all.perPlayer(name, (sheet, seat) -> sheet.s.counter(counter, seat));
    }
  }

  private static void addMarker(Sections all, Shelf shelf, int marker) {
    int set = shelf.setOf(marker);
    int places = all.places.size();
    all.add(
        "marker:" + shelf.markers.get(marker).name(),
        List.of(all.places),
        sheet -> {
          for (int first = 0; first < places; first += Long.SIZE) {
            long word = sheet.s.shelved(set + first / Long.SIZE);
            for (; word != 0; word &= word - 1) {
              sheet.put(first + Long.numberOfTrailingZeros(word), 1);
            }
          }
        });
  }

  private static void addTasks(Sections all, Scale steps) {
    all.add("tasks", List.of(all.players, steps), sheet -> tasks(sheet, steps.size()));
    all.oneOf("task-place", all.places, s -> nextTask(s).place());
    all.number("task-number", s -> nextTask(s).number());
  }

  private static Agenda nextTask(State s) {
    Agenda task = Agenda.find(s.agenda(), entry -> !entry.isInterruption());
    return task != null ? task : new Agenda(State.NONE, State.NONE, 0, State.NONE, 0, null);
  }

  private static void tasks(Sheet sheet, int steps) {
    for (Agenda task = sheet.s.agenda(); task != null; task = task.rest()) {
      int step = task.step() - FIRST_ADDED_STEP;
      for (int left = task.seats(); step >= 0 && left != 0; left = Seats.rest(left)) {
        sheet.add(sheet.row(Seats.first(left)) * steps + step, 1);
      }
    }
  }

  /** The code is that of the game observed, as a variant may be settled otherwise by each seed. */
  private static void addOwn(Sections all, int number) {
    AddedFeature feature = all.rules.hooks.features[number];
    List<Scale> scales = feature.axes().stream().map(axis -> Scale.of(axis, all.rules)).toList();
    all.add(
        feature.name(),
        scales,
        sheet ->
            sheet
                .s
                .rules()
                .hooks
                .features[number]
                .observer()
                .run(code -> code.observe(sheet.game, sheet.cells(feature.name(), scales))));
  }
}
