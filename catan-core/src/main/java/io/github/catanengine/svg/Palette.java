package io.github.catanengine.svg;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** The picture's colors, as {@code 0xRRGGBB}. */
final class Palette {
  static final int INK = 0x26221F;
  static final int PAPER = 0xFCF6E6;
  static final int WHITE = 0xFFFFFF;
  static final int SEA = 0x2A6F97;
  static final int SHALLOWS = 0x3F89AE;
  static final int SAND = 0xF0E0B8;
  static final int TIMBER = 0x8A6238;
  static final int LIKELY = 0xC1272D;

  /** One for each seat that a game can have, in the order in which they are handed out. */
  private static final ImmutableMap<String, Integer> PLAYERS =
      ImmutableMap.<String, Integer>builder()
          .put("red", 0xDD2C2C)
          .put("blue", 0x2563EB)
          .put("white", 0xFFFFFF)
          .put("orange", 0xFB8C14)
          .put("green", 0x159A3C)
          .put("brown", 0x7B4A24)
          .put("purple", 0x8E3FD1)
          .put("yellow", 0xFFE433)
          .put("pink", 0xFF8FC5)
          .put("black", 0x303036)
          .put("cyan", 0x45DCF0)
          .put("lime", 0xB0F235)
          .put("gray", 0x9499A1)
          .put("teal", 0x0B8484)
          .put("navy", 0x1B2A78)
          .buildOrThrow();

  private static final ImmutableMap<Terrain, Integer> TERRAINS =
      ImmutableMap.of(
          Terrain.HILLS, 0xD98D63,
          Terrain.FOREST, 0x55966A,
          Terrain.PASTURE, 0xAED276,
          Terrain.FIELDS, 0xF0CB5E,
          Terrain.MOUNTAINS, 0xA5AEBD,
          Terrain.DESERT, 0xE2C99A);

  private static final ImmutableList<Integer> ADDED_LAND =
      ImmutableList.of(0xC3A6D8, 0xE8A9B8, 0x8CCFC3, 0xC9B458, 0xB59B87, 0xDDE6EA, 0x9FB4E8);

  private Palette() {}

  /** Returns a terrain's color. That of added land depends on its name alone. */
  static int of(Terrain terrain) {
    int added = ADDED_LAND.get(Math.floorMod(terrain.name().hashCode(), ADDED_LAND.size()));
    return TERRAINS.getOrDefault(terrain, terrain.isLand() ? added : SHALLOWS);
  }

  /**
   * Returns the color chosen for each player, else the one that they are named, else a free one.
   */
  static Map<Player, Integer> of(List<Player> players, Map<String, Integer> chosen) {
    Map<Player, Integer> colors = new HashMap<>();
    List<Integer> free = new ArrayList<>(PLAYERS.values());
    for (Player player : players) {
      Integer color = chosen.get(Words.fold(player.name()));
      if (color != null) {
        colors.put(player, color);
        free.remove(color);
      }
    }
    for (Player player : players) {
      Integer color = PLAYERS.get(Words.fold(player.name()).replace("grey", "gray"));
      if (color != null && !colors.containsKey(player) && free.remove(color)) {
        colors.put(player, color);
      }
    }
    players.forEach(player -> colors.computeIfAbsent(player, unused -> free.remove(0)));
    return ImmutableMap.copyOf(colors);
  }

  /** Returns the color in which text can be read on another. */
  static int on(int color) {
    int brightness = 3 * (color >> 16) + 6 * (color >> 8 & 0xFF) + (color & 0xFF);
    return brightness > 1400 ? INK : WHITE;
  }

  static String css(int color) {
    return "#" + HexFormat.of().toHexDigits(color).substring(2);
  }
}
