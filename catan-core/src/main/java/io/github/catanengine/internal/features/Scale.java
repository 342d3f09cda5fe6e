package io.github.catanengine.internal.features;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.catanengine.board.Board;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.spi.Axis;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An axis as one game has it.
 *
 * @param positions where each value is. Empty for seats, whose positions depend on the viewer
 */
public record Scale(List<String> labels, boolean ofSeats, ImmutableMap<Object, Integer> positions) {
  static Scale of(List<?> values) {
    ImmutableMap.Builder<Object, Integer> positions = ImmutableMap.builder();
    IntStream.range(0, values.size()).forEach(i -> positions.put(values.get(i), i));
    return new Scale(
        List.copyOf(Lists.transform(values, String::valueOf)), false, positions.buildOrThrow());
  }

  static Scale of(Axis axis, Ruleset rules) {
    Board board = rules.board;
    return switch (axis.name()) {
      case "player" -> seats(rules, rules.seats);
      case "owner" -> seats(rules, rules.owners);
      case "resource" -> of(rules.box.resources.all());
      case "corner" -> of(board.corners());
      case "side" -> of(board.sides());
      case "hex" -> of(board.hexes());
      case "place" ->
          of(ImmutableList.copyOf(Iterables.concat(board.corners(), board.sides(), board.hexes())));
      default -> of(axis.values());
    };
  }

  private static Scale seats(Ruleset rules, int count) {
    List<String> labels =
        IntStream.range(0, count)
            .mapToObj(seat -> seat < rules.seats ? "+" + seat : rules.player(seat).name())
            .toList();
    return new Scale(labels, true, ImmutableMap.of());
  }

  int size() {
    return labels.size();
  }
}
