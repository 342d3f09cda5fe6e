package io.github.catanengine.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** One configuration starts many games, each on a board of its own. */
class ManyGamesTest {
  private static final Hex CENTRE = Hex.parse("c3");
  private static final Player RED = Player.of(0, "red");

  private static GameConfig with(Consumer<Rules> define) {
    return GameConfig.builder()
        .players("red", "blue")
        .seed(0)
        .addVariant(HouseRule.of(define))
        .build();
  }

  @Test
  void rulesThatIgnoreTheBoardAreDefinedOnce() {
    AtomicInteger definitions = new AtomicInteger();
    GameConfig config = with(rules -> definitions.incrementAndGet());
    GameState.start(config.withSeed(1));
    GameState.start(config.withSeed(2));
    assertThat(definitions).hasValue(1);
  }

  @Test
  void rulesThatAskForTheBoardGetEachGamesOwn() {
    GameConfig config =
        with(
            rules -> {
              int token = rules.board().token(CENTRE).orElse(0);
              rules.discardLimit((game, player, usual) -> token);
            });
    for (int seed = 0; seed < 20; seed++) {
      GameState game = GameState.start(config.withSeed(seed));
      assertThat(game.discardLimit(RED)).isEqualTo(game.board().token(CENTRE).orElse(0));
    }
  }

  @Test
  void aHookCannotAskTheRulesForTheBoard() {
    GameState game =
        GameState.start(
            with(
                rules -> rules.discardLimit((any, player, usual) -> rules.board().hexes().size())));
    assertThatIllegalStateException()
        .isThrownBy(() -> game.discardLimit(RED))
        .withMessageContaining("ask the game");
  }

  @Test
  void hooksOnAHexFollowItsNumberOnEachBoard() {
    GameConfig config =
        with(
            rules -> {
              rules.onNumberOf(
                  CENTRE, (table, roll) -> table.give(roll.player(), Cards.of(9, Resource.ORE)));
              rules.production(
                  List.of(CENTRE), (game, building, hex, usual) -> Cards.of(9, Resource.WOOL));
            });
    for (int seed = 0; seed < 20; seed++) {
      GameState game =
          Position.of(config.withSeed(seed))
              .place(RED, Piece.SETTLEMENT, CENTRE.corner(Direction.N))
              .beforeRoll(RED)
              .build();
      for (Outcome dice : Odds.twoDice().outcomes()) {
        boolean rolled = game.board().token(CENTRE).orElse(0) == dice.total();
        GameState after = game.apply(Roll.of(RED), dice).state();
        assertThat(after.count(RED, Resource.ORE) >= 9).isEqualTo(rolled);
        assertThat(after.count(RED, Resource.WOOL) >= 9).isEqualTo(rolled);
        Playout playout = game.playout();
        playout.apply(Roll.of(RED), dice);
        assertThat(playout.state()).isEqualTo(after);
      }
    }
  }
}
