package io.github.catanengine;

import static io.github.catanengine.board.Piece.CITY;
import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.board.Piece.SETTLEMENT;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.MONOPOLY;
import static io.github.catanengine.cards.DevelopmentCard.ROAD_BUILDING;
import static io.github.catanengine.cards.DevelopmentCard.VICTORY_POINT;
import static io.github.catanengine.cards.DevelopmentCard.YEAR_OF_PLENTY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.laws.Configs;
import io.github.catanengine.laws.GameProperties;
import io.github.catanengine.laws.Laws;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 20, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class BaseGamePropertiesTest extends GameProperties {
  @Override
  protected Arbitrary<GameConfig> configs() {
    return Configs.base();
  }

  /** The other properties take the supplies from the starting state. */
  @Property(seed = "13")
  void everyGameStartsWithTheBoxOfTheRulebook(@ForAll("games") History game) {
    GameState start = game.start();
    assertThat(Laws.resourceCards(start, List.of())).isEqualTo(Cards.ofCounts(19, 19, 19, 19, 19));
    assertThat(Laws.developmentCards(start))
        .isEqualTo(
            Map.of(KNIGHT, 14, VICTORY_POINT, 5, ROAD_BUILDING, 2, YEAR_OF_PLENTY, 2, MONOPOLY, 2));
    for (Player player : start.players()) {
      assertThat(Laws.pieces(start, player)).isEqualTo(Map.of(ROAD, 15, SETTLEMENT, 5, CITY, 4));
    }
  }
}
