package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.variants.harbormaster.Harbormaster;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class HarbormasterTest {
  @Test
  void theAwardFollowsPiecesThatAnotherVariantMovesOrRemoves() {
    History game =
        Games.onBeginnerBoard(
            """
        variant harbormaster
        has red settlements a1.N
        has red cities e4.S
        turn red
        """);
    Corner port = Corner.parse("a1.N");
    assertThat(holderAfter(game, table -> table.movePiece(port, Corner.parse("c5.NE"))))
        .isPresent();
    assertThat(holderAfter(game, table -> table.movePiece(port, Corner.parse("c3.N")))).isEmpty();
    assertThat(holderAfter(game, table -> table.removePiece(port))).isEmpty();
  }

  private static Optional<Player> holderAfter(History position, Consumer<Table> change) {
    Variant storm =
        new Variant(
            new VariantFactory(
                "storm", "Each roll changes the board.", settings -> null) {}.defaults()) {
          @Override
          public void define(Rules rules) {
            rules.on(DiceRolled.class, (table, roll) -> change.accept(table));
          }
        };
    Position stormy = Position.of(position.start().config().toBuilder().addVariant(storm).build());
    position
        .start()
        .pieces()
        .forEach(placed -> stormy.place(placed.owner(), placed.piece(), placed.place()));
    GameState game = stormy.build();
    return game.apply(Roll.of(game.currentPlayer()), Outcome.dice(1, 1))
        .state()
        .holder(Harbormaster.AWARD);
  }

  @Test
  void anybodyCanCountAPlayersHarbors() {
    PlayerView view =
        Games.onBeginnerBoard(
                """
        variant harbormaster
        has red settlements a1.N c3.N
        has red cities e4.S
        has blue settlements c5.NE
        turn red
        """)
            .state()
            .onlookerView();
    assertThat(view.players())
        .map(player -> Harbormaster.count(view, player))
        .containsExactly(3, 1, 0, 0);
    assertThat(view.holder(Harbormaster.AWARD)).contains(view.player("red"));
    assertThat(view.winningScore(view.player("blue"))).isEqualTo(11);
  }
}
