package io.github.catanengine.json;

import com.google.common.collect.ImmutableMap;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Box;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/** A board that is spelled out: as a game starts, or as variants have changed it. */
final class BoardJson {
  /** Stands for the hex of a robber that is off the board. */
  private static final String OFF = "none";

  private BoardJson() {}

  static Object write(Board board) {
    List<Object> hexes = new ArrayList<>();
    for (Hex hex : board.hexes()) {
      OptionalInt token = board.token(hex);
      hexes.add(
          ImmutableMap.of(
              "hex", hex.toString(),
              "terrain", board.terrain(hex).name(),
              "token", token.isPresent() ? Optional.of(token.getAsInt()) : Optional.empty()));
    }
    List<Object> harbors = new ArrayList<>();
    for (Map.Entry<Side, Harbor> harbor : board.harbors().entrySet()) {
      harbors.add(
          ImmutableMap.of(
              "side", harbor.getKey().toString(),
              "resource", harbor.getValue().resource().map(Resource::name)));
    }
    return ImmutableMap.of(
        "hexes", hexes, "harbors", harbors, "robber", writeRobber(board, board.robberStart()));
  }

  static String writeRobber(Board board, Hex robber) {
    return board.contains(robber) ? robber.toString() : OFF;
  }

  static Board read(Node node, Box box, boolean allowsBlankHexes) {
    Board.Builder board = Board.builder();
    Set<Place> seen = new HashSet<>();
    node.get("hexes")
        .forEach(
            tile ->
                readTile(
                    tile, box, allowsBlankHexes, once(tile.get("hex"), Hex::parse, seen), board));
    node.find("harbors")
        .ifPresent(
            all ->
                all.forEach(
                    one ->
                        board.harbor(
                            once(one.get("side"), Side::parse, seen), readHarbor(one, box))));
    Optional<Node> robber = node.find("robber");
    return robber.isPresent()
        ? Box.placeRobber(board, readRobber(robber.get())).build()
        : box.withUsualRobber(board);
  }

  static Optional<Hex> readRobber(Node node) {
    return node.word().equals(OFF) ? Optional.empty() : Optional.of(node.word(Hex::parse));
  }

  private static <P extends Place> P once(Node node, Function<String, P> parser, Set<Place> seen) {
    P place = node.word(parser);
    if (!seen.add(place)) {
      throw node.error(place + " is listed twice");
    }
    return place;
  }

  private static void readTile(
      Node node, Box box, boolean mayBeBlank, Hex hex, Board.Builder board) {
    Terrain terrain = node.get("terrain").oneOf("terrain", box.terrains.all(), Terrain::name);
    Optional<Integer> token = node.find("token").map(Node::number);
    node.refuseOtherKeys();
    if (token.isPresent()) {
      node.judge(() -> board.hex(hex, terrain, token.get()));
    } else {
      node.judge(() -> mayBeBlank ? board.blankHex(hex, terrain) : board.hex(hex, terrain));
    }
  }

  private static Harbor readHarbor(Node node, Box box) {
    Optional<Node> resource = node.find("resource");
    node.refuseOtherKeys();
    return resource
        .map(name -> Harbor.of(name.oneOf("resource", box.resources.all(), Resource::name)))
        .orElse(Harbor.ANY);
  }
}
