package io.github.catanengine.internal.hidden;

import static java.util.Comparator.comparing;

import com.google.common.collect.Maps;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.internal.definition.Rulesets;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Options;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;

/**
 * What lies face down on the board. Everybody knows which terrains, tokens and harbors those are,
 * and nobody where each one is.
 */
public final class FaceDown {
  private record Tile(Terrain terrain, boolean hasToken) {}

  private final State s;
  private final Board board;
  private final Board.Builder dealt;

  /** Without a generator, things are laid out in order. */
  private final Optional<RandomGenerator> random;

  private FaceDown(State s, Board board, OptionalLong seed) {
    this.s = s;
    this.board = board;
    this.dealt = board.toBuilder();
    this.random =
        seed.stream().<RandomGenerator>mapToObj(n -> SeededRandom.of(n, "face-down")).findAny();
  }

  /** Returns the board as everybody sees it. */
  public static Board visible(State s) {
    Board board = s.layout().board;
    if (!s.hasFaceDown()) {
      return board;
    }
    Board.Builder seen = board.toBuilder();
    for (Hex hex : board.hexes()) {
      if (isDown(s, Layer.TERRAIN, hex)) {
        seen.hex(hex, Terrain.FACE_DOWN);
      } else if (isDown(s, Layer.TOKEN, hex)) {
        seen.blankHex(hex, board.terrain(hex));
      }
    }
    board.harbors().keySet().stream()
        .filter(side -> isDown(s, Layer.HARBOR, side))
        .forEach(seen::removeHarbor);
    return seen.build();
  }

  /** Lays out what is face down in one fixed way. */
  static void sort(State s) {
    if (s.hasFaceDown()) {
      deal(s, OptionalLong.empty());
    }
  }

  static void shuffle(State s, RandomGenerator random) {
    if (s.hasFaceDown()) {
      deal(s, OptionalLong.of(random.nextLong()));
    }
  }

  /**
   * The board that the game began with would tell the secret too, so it is dealt alike and the
   * rules are defined for it. The beginners' set-up has a board that everybody knows.
   */
  private static void deal(State s, OptionalLong seed) {
    Ruleset rules = s.rules();
    Board first = new FaceDown(s, rules.board, seed).deal();
    Board now = s.layout().board;
    now = now.equals(rules.board) ? first : new FaceDown(s, now, seed).deal();
    if (rules.options.setup() != Options.Setup.BEGINNER && !first.equals(rules.board)) {
      Secrets.setRules(s, Rulesets.of(rules.roster, first, rules.variants));
    }
    Secrets.setBoard(s, now);
  }

  private Board deal() {
    Map<Hex, Tile> tiles = dealTiles();
    List<Integer> tokens = new ArrayList<>();
    tiles.keySet().forEach(hex -> board.token(hex).ifPresent(tokens::add));
    Iterator<Integer> token = mixed(tokens, Comparator.naturalOrder()).iterator();
    tiles.forEach(
        (hex, tile) -> {
          if (tile.hasToken) {
            dealt.hex(hex, tile.terrain, token.next());
          } else {
            dealt.blankHex(hex, tile.terrain);
          }
        });
    dealHarbors();
    return dealt.build();
  }

  /** Returns the tile of each hex whose token cannot be seen. */
  private Map<Hex, Tile> dealTiles() {
    Map<Hex, Tile> tiles = new LinkedHashMap<>();
    List<Hex> underTokens = new ArrayList<>();
    List<Hex> others = new ArrayList<>();
    List<Tile> loose = new ArrayList<>();
    for (Hex hex : board.hexes()) {
      Tile tile = new Tile(board.terrain(hex), board.token(hex).isPresent());
      boolean tokenDown = isDown(s, Layer.TOKEN, hex) && tile.hasToken;
      if (isDown(s, Layer.TERRAIN, hex) && tile.terrain.isLand()) {
        (tokenDown ? underTokens : others).add(hex);
        loose.add(tile);
      } else if (tokenDown) {
        tiles.put(hex, tile);
      }
    }
    Comparator<Tile> order =
        comparing((Tile tile) -> tile.terrain.name()).thenComparing(Tile::hasToken);
    Iterator<Tile> numbered = mixed(loose, order).stream().filter(Tile::hasToken).iterator();
    for (Hex hex : underTokens) {
      tiles.put(hex, numbered.next());
      loose.remove(tiles.get(hex));
    }
    Iterator<Tile> rest = mixed(loose, order).iterator();
    others.forEach(hex -> tiles.put(hex, rest.next()));
    return tiles;
  }

  private void dealHarbors() {
    Map<Side, Harbor> down =
        Maps.filterKeys(board.harbors(), side -> isDown(s, Layer.HARBOR, side));
    Iterator<Harbor> harbor = mixed(down.values(), comparing(Harbor::toString)).iterator();
    down.keySet().forEach(side -> dealt.harbor(side, harbor.next()));
  }

  private <T> List<T> mixed(Collection<T> things, Comparator<T> order) {
    List<T> mixed = new ArrayList<>(things);
    mixed.sort(order);
    for (int i = 1; i < mixed.size() && random.isPresent(); i++) {
      Collections.swap(mixed, i, random.get().nextInt(i + 1));
    }
    return mixed;
  }

  private static boolean isDown(State s, Layer layer, Place place) {
    return s.isFaceDown(layer, s.rules().places.numberOf(place));
  }
}
