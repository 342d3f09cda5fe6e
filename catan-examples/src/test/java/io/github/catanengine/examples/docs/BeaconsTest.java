package io.github.catanengine.examples.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.board.Corner;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.svg.BoardText;
import org.junit.jupiter.api.Test;

class BeaconsTest {
  private static final class Towers extends HouseRule {
    @Override
    public void equip(Equipment box) {
      box.addPieces(1, Beacons.TOWER);
    }

    @Override
    public void define(Rules rules) {
      rules.marker(Beacons.LIT);
      Beacons.draw(rules);
    }
  }

  @Test
  void aHouseRuleDrawsItsPieceMarkerAndTrack() {
    GameConfig config =
        GameConfig.builder()
            .players("red", "blue")
            .seed(1)
            .addVariant(new Towers().create())
            .build();
    Corner corner = Corner.parse("c3.N");
    GameState game =
        Position.of(config)
            .place(config.player("red"), Beacons.TOWER, corner)
            .arrange(table -> table.mark(Beacons.LIT, corner))
            .build();
    assertThat(BoardText.of(game.onlookerView()))
        .contains(" Tr* ", "Table: beacons lit 1/4", "Key: Tr tower, * lit");
  }
}
