package io.github.catanengine.svg;

import com.google.common.collect.ImmutableMap;
import io.github.catanengine.board.Terrain;
import java.util.List;

/** Small drawings, about 24 units across, that tell terrains apart without their colors. */
final class Symbols {
  private record Layer(int fill, String outline) {}

  private record Symbol(int ink, List<Layer> layers) {
    Symbol(int ink, Layer... layers) {
      this(ink, List.of(layers));
    }
  }

  private static final ImmutableMap<Terrain, Symbol> SYMBOLS =
      ImmutableMap.of(
          Terrain.HILLS,
          new Symbol(
              0x6E2F18,
              new Layer(0xB9512C, "M-12 1h11v7h-11zM1 1h11v7h-11z"),
              new Layer(0xC9623A, "M-5.5-8h11v7h-11z")),
          Terrain.FOREST,
          new Symbol(
              0x173F29,
              new Layer(0x7B5230, "M-2 7h4v5h-4z"),
              new Layer(0x256B42, "M0-12l7 10h-3l6 9h-20l6-9h-3z")),
          Terrain.PASTURE,
          new Symbol(
              0x3F4A33,
              new Layer(0x3F4A33, "M-6 4h1v6h-1zM3 4h1v6h-1z"),
              new Layer(
                  0xFFFFFF,
                  "M-8 4a4 4 0 0 1-1-8a4 4 0 0 1 7-2a4 4 0 0 1 7 2a4 4 0 0 1 1 8"
                      + "a5 4 0 0 1-7 1a5 4 0 0 1-7-1z"),
              new Layer(0x3F4A33, "M6-5q5-2 6 4q-1 3-4 1q-3-2-2-5z")),
          Terrain.FIELDS,
          new Symbol(
              0x80560C,
              new Layer(0x80560C, "M0-4v16"),
              new Layer(
                  0xFBE9A6,
                  "M0-4q-5-4 0-9q5 5 0 9zM0 2q-7 0-7-7q7 0 7 7zM0 2q7 0 7-7q-7 0-7 7z"
                      + "M0 8q-7 0-7-7q7 0 7 7zM0 8q7 0 7-7q-7 0-7 7z")),
          Terrain.MOUNTAINS,
          new Symbol(
              0x39414F,
              new Layer(0x7C879A, "M0 9l6-13l7 13z"),
              new Layer(0x626D80, "M-13 9l10-20l10 20z"),
              new Layer(0xFFFFFF, "M-3-11l4 8l-2 2l-2-2l-2 2l-2-2z")),
          Terrain.DESERT,
          new Symbol(
              0x7D6A3A,
              new Layer(
                  0xAFB070,
                  "M-2 11v-6q-7 0-7-6v-3q2-3 4 0v3q0 2 3 2v-10q2-4 4 0v7q3 0 3-2v-3q2-3 4 0v3"
                      + "q0 6-7 6v9z")));

  private Symbols() {}

  static boolean has(Terrain terrain) {
    return SYMBOLS.containsKey(terrain);
  }

  /** Draws a terrain's symbol, if it has one. */
  static void draw(Markup svg, Terrain terrain, Point at, double scale) {
    Symbol symbol = SYMBOLS.get(terrain);
    if (symbol == null) {
      return;
    }
    svg.tag("g")
        .set("data-symbol", terrain.resource().map(Object::toString).orElse(terrain.name()))
        .set("transform", Markup.placement(at, scale))
        .stroke(symbol.ink(), 1.2)
        .open();
    symbol.layers().forEach(layer -> svg.path(layer.outline()).fill(layer.fill()).end());
    svg.close();
  }
}
