package io.github.catanengine.json;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.position.Misplacement;
import io.github.catanengine.internal.position.Soundness;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.Guards;
import io.github.catanengine.internal.state.PieceChanges;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The part of {@link TableReader} that lays the board, with its pieces, awards and robber. */
final class PiecesReader {
  private final Node root;
  private final State s;
  private final Ruleset rules;

  PiecesReader(Node root, State s) {
    this.root = root;
    this.s = s;
    this.rules = s.rules();
  }

  void read(List<Node> owners, Optional<Node> board) {
    board.ifPresent(this::readBoard);
    for (int seat = 0; seat < owners.size(); seat++) {
      readOwner(seat, owners.get(seat));
    }
    Map<Node, Integer> places = new LinkedHashMap<>();
    root.get("pieces").forEach(node -> places.put(node, readPiece(node)));
    places.forEach(this::checkSite);
    root.get("awards").forEachMember(this::readAward);
    Node robber = root.get("robber");
    BoardJson.readRobber(robber)
        .ifPresentOrElse(
            hex -> BoardChanges.moveRobber(s, robber.judge(() -> rules.places.hexNumber(hex))),
            () -> BoardChanges.removeRobber(s));
  }

  private void readBoard(Node node) {
    Board first = rules.board;
    Board now = node.object(same -> BoardJson.read(same, rules.box, /* allowsBlankHexes= */ true));
    if (!rules.hasVariants) {
      throw node.error("without variants the board never changes");
    }
    node.attempt(() -> Secrets.setBoard(s, now));
    for (Hex hex : first.hexes()) {
      if (first.terrain(hex).isLand() && !now.terrain(hex).isLand()) {
        throw node.error(hex + " must stay land");
      }
    }
    if (!now.robberStart().equals(first.robberStart())) {
      throw node.error("the robber started where the configuration says");
    }
  }

  private void readOwner(int seat, Node node) {
    PieceChanges.setRoadLength(s, seat, node.get("roadLength").number(0, rules.places.sides));
    node.forEachIn(
        "addedPieces",
        count -> {
          int piece = rules.box.pieces.indexOf(count.keyOf("piece", rules.box.pieces.all()));
          count.attempt(() -> PieceChanges.addToSupply(s, seat, piece, count.number()));
        });
  }

  /** Returns how many pieces of a kind a seat has, once all of them stand. */
  private long supply(int seat, int piece) {
    return IntStream.range(0, rules.places.size())
        .filter(place -> s.pieces().has(seat, piece, place))
        .count();
  }

  private int readPiece(Node node) {
    node.allow("exempt");
    PlacedPiece placed = Spellings.PLACED_PIECE.read(rules, node);
    int seat = placed.owner().seat();
    int piece = rules.box.pieces.indexOf(placed.piece());
    if (s.pieces().left(seat, piece) == 0) {
      throw node.error(placed + " is more than the supply of " + supply(seat, piece));
    }
    int place = node.judge(() -> Guards.freePlace(s, piece, placed.place()));
    PieceChanges.place(s, seat, piece, place);
    return place;
  }

  /** A variant can put a piece anywhere, so the text must tell its doing from a mistake. */
  private void checkSite(Node node, int place) {
    boolean exempt = node.find("exempt").map(Node::flag).orElse(false);
    if (exempt && !Soundness.variantsMayOverride(rules)) {
      throw node.get("exempt").error("no variant of this game places pieces");
    }

    Optional<String> broken = Misplacement.of(s, place);
    if (broken.isPresent() && !exempt) {
      throw node.error(broken.get());
    }
  }

  private void readAward(Node node) {
    int award = rules.hooks.awards.indexOf(node.keyOf("award", rules.hooks.awards.all()));
    Spellings.OWNER
        .optional()
        .read(rules, node)
        .ifPresent(holder -> PieceChanges.setHolder(s, award, holder.seat()));
  }
}
