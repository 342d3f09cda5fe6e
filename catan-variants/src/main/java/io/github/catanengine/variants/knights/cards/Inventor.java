package io.github.catanengine.variants.knights.cards;

import com.google.common.collect.ImmutableSet;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Place;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayInventor;
import io.github.catanengine.variants.knights.actions.SwapTokens;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Tasks;
import java.util.List;
import java.util.function.Function;

/** Inventor: swap two different number tokens, neither of them a 2, 6, 8 or 12. */
final class Inventor {
  private static final ImmutableSet<Integer> MOVABLE = ImmutableSet.of(3, 4, 5, 9, 10, 11);

  private Inventor() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.INVENTOR, PlayInventor.class, Inventor::play)
        .require(movable(PlayInventor::hex))
        .require(
            Refusals.NO_EFFECT,
            (game, play) -> !partners(game, play.hex()).isEmpty(),
            Wording.of("cities-and-knights/nothing-to-swap", "no other number can be swapped"))
        .generates(Declare.onEach((game, player) -> firsts(game)));
    rules.step(Steps.SWAP);
    Declare.action(rules, "swap", SwapTokens.class)
        .answers(Steps.SWAP)
        .require(movable(SwapTokens::hex))
        .require(
            Refusals.NO_EFFECT,
            (game, swap) -> partners(game, first(game)).contains(swap.hex()),
            Wording.of("cities-and-knights/same-numbers", "the two numbers must differ"))
        .generates(Declare.onEach((game, player) -> partners(game, first(game))))
        .does(Inventor::swap);
  }

  private static <A extends Action> Requirement<A> movable(Function<A, Hex> hex) {
    return Requirement.of(
        Refusals.WRONG_TARGET,
        (game, action) -> movable(game).contains(hex.apply(action)),
        Wording.of("cities-and-knights/fixed-number", "{hex} shows no 3, 4, 5, 9, 10 or 11"),
        hex);
  }

  /** A token that a house rule hides stays, as a refusal would give it away. */
  private static Places<Hex> movable(Game game) {
    Board board = game.board();
    Places<Place> hidden =
        game.survey().faceDown(Layer.TOKEN).or(game.survey().faceDown(Layer.TERRAIN));
    return game.survey()
        .land()
        .filter(hex -> MOVABLE.contains(board.token(hex).orElse(0)) && !hidden.contains(hex));
  }

  private static Places<Hex> partners(Game game, Hex hex) {
    Board board = game.board();
    return movable(game).filter(other -> !board.token(other).equals(board.token(hex)));
  }

  /** If any movable token has a partner, then two numbers are there, and so each has one. */
  private static Places<Hex> firsts(Game game) {
    Places<Hex> movable = movable(game);
    return movable.isEmpty() || !partners(game, movable.iterator().next()).isEmpty()
        ? movable
        : movable.minus(movable);
  }

  private static Hex first(Game game) {
    return Tasks.place(game, Hex.class);
  }

  private static void play(Table table, PlayInventor play) {
    table.schedule(List.of(Task.of(Steps.SWAP, play.player()).withPlace(play.hex())));
  }

  private static void swap(Table table, SwapTokens swap) {
    Board before = table.board();
    Hex first = first(table);
    table.changeHex(first, before.terrain(first), before.token(swap.hex()));
    table.changeHex(swap.hex(), before.terrain(swap.hex()), before.token(first));
  }
}
