package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.DISTANCE_RULE;
import static io.github.catanengine.board.Piece.CITY;
import static io.github.catanengine.board.Piece.SETTLEMENT;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.MONOPOLY;
import static io.github.catanengine.cards.DevelopmentCard.VICTORY_POINT;
import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static io.github.catanengine.model.Award.LARGEST_ARMY;
import static io.github.catanengine.model.Award.LONGEST_ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Splitter;
import io.github.catanengine.GameState;
import io.github.catanengine.InvalidPositionException;
import io.github.catanengine.Position;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Variant;
import java.util.List;
import org.junit.jupiter.api.Test;

class PositionsTest {
  private static Position position(Variant... variants) {
    return Position.of(Scene.config(variants).build());
  }

  private static Place[] corners(String names) {
    return Splitter.on(' ').splitToStream(names).map(Corner::parse).toArray(Place[]::new);
  }

  private static List<String> violations(Position position) {
    return catchThrowableOfType(InvalidPositionException.class, position::build).violations();
  }

  @Test
  void bankAndDeckHoldWhatThePositionLeaves() {
    GameState game =
        position()
            .cards(RED, Cards.of(10, ORE))
            .cards(RED, Cards.of(ORE, WOOL))
            .cards(BLUE, Cards.of(8, ORE))
            .developmentCards(RED, KNIGHT, MONOPOLY)
            .developmentCards(RED, KNIGHT)
            .played(BLUE, 12, KNIGHT)
            .played(BLUE, 0, VICTORY_POINT)
            .robber(Hex.parse("a1"))
            .afterRoll(BLUE)
            .build();
    assertThat(game.bank()).hasToString("19 brick 19 lumber 18 wool 19 grain");
    assertThat(game.deck()).hasSize(10).doesNotContain(KNIGHT);
    assertThat(game.robber()).hasToString("a1");
    assertThat(game.version()).isZero();
    assertThat(game.lastRoll()).isEmpty();
    Scene.of(game).awaits(Phase.MAIN, BLUE).awards(LARGEST_ARMY, BLUE).holds(RED, "1 wool 11 ore");
  }

  @Test
  void everyViolationIsListed() {
    Position position =
        position()
            .place(RED, CITY, corners("a1.N a2.N a3.N c1.N c2.N"))
            .place(BLUE, SETTLEMENT, corners("a1.N k9.N e4.N e5.NW"))
            .cards(RED, Cards.of(20, ORE))
            .developmentCards(WHITE, MONOPOLY, MONOPOLY, MONOPOLY)
            .played(WHITE, 1, VICTORY_POINT)
            .holder(LONGEST_ROAD, RED)
            .robber(Hex.parse("k9"));
    assertThat(violations(position))
        .containsExactlyInAnyOrder(
            "the robber's hex k9 is not land on the board",
            "red's city on c2.N is more than the supply of 4",
            "a1.N is taken",
            "k9.N is not on the board",
            "blue's settlement on e4.N cannot stand: e4.N is next to blue's settlement on d4.S",
            "blue's settlement on d4.S cannot stand: d4.S is next to blue's settlement on e4.N",
            "red cannot hold 20 ore: the bank has only 19 brick 19 lumber 19 wool 19 grain 19 ore left",
            "white cannot have 3 monopoly: the deck has only 2 left",
            "victory point cards are never played",
            "red cannot hold longest-road without having at least 5 and being unbeaten");
  }

  @Test
  void citiesKeepTheDistanceRuleToo() {
    assertThat(violations(position().place(RED, CITY, corners("a1.N a1.NE")))).hasSize(2);
  }

  @Test
  void strangersAndHugeCountsAreViolations() {
    Player green = Player.of(7, "green");
    assertThat(violations(position().beforeRoll(green).cards(green, Cards.of(ORE))))
        .hasSize(2)
        .allMatch(line -> line.contains("green"));
    assertThat(violations(position().cards(RED, Cards.of(4096, BRICK)))).hasSize(1);
    assertThat(
            violations(
                position()
                    .played(RED, Integer.MAX_VALUE, KNIGHT)
                    .played(RED, Integer.MAX_VALUE, KNIGHT)))
        .hasSize(1);
  }

  @Test
  void inATieNobodyHoldsAnAwardUnlessThePositionSaysWho() {
    Position tie = position().played(RED, 3, KNIGHT).played(BLUE, 3, KNIGHT);
    assertThat(tie.build().holder(LARGEST_ARMY)).isEmpty();
    assertThat(tie.holder(LARGEST_ARMY, BLUE).build().points(BLUE)).isEqualTo(2);
    assertThat(violations(tie.played(RED, 1, KNIGHT))).hasSize(1);
  }

  @Test
  void someOrderOfBuildingMustRespectTheRulesInForce() {
    for (String waived : List.of("c3.N", "c3.NE")) {
      Variant lenient =
          HouseRule.of(
              rules ->
                  rules.waive(
                      DISTANCE_RULE,
                      SETTLEMENT,
                      List.of(Corner.parse(waived)),
                      (game, piece) -> true));
      Position pair = position(lenient).place(RED, CITY, corners("c3.N c3.NE"));
      assertThat(pair.build().points(RED)).isEqualTo(4);
      assertThat(violations(pair.place(RED, SETTLEMENT, corners("e4.N e4.NE")))).hasSize(2);
    }
  }
}
