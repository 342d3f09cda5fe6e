package io.github.catanengine.internal.features;

import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.spi.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Lays sections out one after another, with short ways to declare the usual shapes. */
final class Sections {
  /** A number that each seat has. */
  interface OfSeat {
    int of(Sheet sheet, int seat);
  }

  final Ruleset rules;
  final Scale players;
  final Scale owners;
  final Scale resources;
  final Scale corners;
  final Scale sides;
  final Scale hexes;
  final Scale places;

  final List<Section> all = new ArrayList<>();
  int size;

  Sections(Ruleset rules) {
    this.rules = rules;
    players = Scale.of(Axis.PLAYER, rules);
    owners = Scale.of(Axis.OWNER, rules);
    resources = Scale.of(Axis.RESOURCE, rules);
    corners = Scale.of(Axis.CORNER, rules);
    sides = Scale.of(Axis.SIDE, rules);
    hexes = Scale.of(Axis.HEX, rules);
    places = Scale.of(Axis.PLACE, rules);
  }

  void add(String name, List<Scale> scales, Section.Writer writer) {
    Section section = new Section(name, size, scales, writer);
    all.add(section);
    size = Math.addExact(size, section.size());
  }

  void number(String name, ToIntFunction<State> number) {
    add(name, List.of(), sheet -> sheet.put(0, number.applyAsInt(sheet.s)));
  }

  /** Adds a 1 at one position of a scale, or nowhere if the position is not on it. */
  void oneOf(String name, Scale scale, ToIntFunction<State> position) {
    add(
        name,
        List.of(scale),
        sheet -> {
          int cell = position.applyAsInt(sheet.s);
          if (cell >= 0 && cell < scale.size()) {
            sheet.put(cell, 1);
          }
        });
  }

  void perPlayer(String name, OfSeat number) {
    int seats = rules.seats;
    add(
        name,
        List.of(players),
        sheet -> {
          for (int seat = 0; seat < seats; seat++) {
            sheet.put(sheet.row(seat), number.of(sheet, seat));
          }
        });
  }

  /** Adds a 1 for each player in a set of seats. */
  void seats(String name, ToIntFunction<State> set) {
    add(
        name,
        List.of(players),
        sheet -> {
          for (int left = set.applyAsInt(sheet.s); left != 0; left = Seats.rest(left)) {
            sheet.put(sheet.row(Seats.first(left)), 1);
          }
        });
  }
}
