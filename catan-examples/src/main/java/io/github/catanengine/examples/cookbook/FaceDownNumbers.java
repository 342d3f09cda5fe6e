package io.github.catanengine.examples.cookbook;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The number tokens lie face down until the starting pieces stand. They are shuffled first, or the
 * spiral in which they are usually laid would give them away.
 */
public final class FaceDownNumbers extends HouseRule {

  /** Declares the rule. */
  public FaceDownNumbers() {
    super("face-down-numbers", "Number tokens lie face down during the set-up.");
  }

  @Override
  public void equip(Equipment box) {
    box.changeBoard(FaceDownNumbers::shuffled);
  }

  @Override
  public void define(Rules rules) {
    // snippet face-down-numbers
    rules
        .step("hide-numbers")
        .before(Step.OPENING_ROLL)
        .does((table, player) -> table.turnDown(Layer.TOKEN, numbered(table.board())));
    rules
        .step("show-numbers")
        .after(Step.DRAFT)
        .does((table, player) -> table.turnUp(Layer.TOKEN, numbered(table.board())));
    // end snippet
  }

  private static List<Hex> numbered(Board board) {
    return board.hexes().stream().filter(hex -> board.token(hex).isPresent()).toList();
  }

  private static Board shuffled(Board board, RandomGenerator random) {
    List<Hex> left = new ArrayList<>(numbered(board));
    Board.Builder dealt = board.toBuilder();
    for (Hex hex : numbered(board)) {
      Hex from = left.remove(random.nextInt(left.size()));
      dealt.hex(hex, board.terrain(hex), board.token(from).orElseThrow());
    }
    return dealt.build();
  }
}
