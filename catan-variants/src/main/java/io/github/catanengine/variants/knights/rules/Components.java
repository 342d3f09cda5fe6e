package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Round;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.fivesix.FiveSix;
import io.github.catanengine.variants.knights.model.Commodities;
import io.github.catanengine.variants.knights.model.Rank;
import java.util.ArrayList;
import java.util.List;

/** What the expansion puts in the box and takes out, the set-up, and what cities produce. */
public final class Components {
  private Components() {}

  /** Adds commodities and knights, and takes out the development cards. */
  public static void equip(Equipment box) {
    Seafaring.checkScenario(box.variants());
    boolean large = box.variants().stream().anyMatch(FiveSix.class::isInstance);
    Commodities.ALL.forEach(commodity -> box.addResources(large ? 18 : 12, commodity));
    box.addPieces(2, Rank.BASIC.piece(), Recruiting.PRICE);
    box.addPieces(2, Rank.STRONG.piece());
    box.addPieces(2, Rank.MIGHTY.piece());
    box.removeDevelopmentCards();
  }

  /** Changes the set-up, the winning score and production. */
  public static void define(Rules rules) {
    rules.removeAward(Award.LARGEST_ARMY);
    rules.setUp(Components::secondPieceIsACity);
    rules.addToWinningScore(Seafaring.isIn(rules) ? 2 : 3);
    rules.yields(Piece.CITY, Terrain.FOREST, Cards.of(Resource.LUMBER, Commodities.PAPER));
    rules.yields(Piece.CITY, Terrain.PASTURE, Cards.of(Resource.WOOL, Commodities.CLOTH));
    rules.yields(Piece.CITY, Terrain.MOUNTAINS, Cards.of(Resource.ORE, Commodities.COIN));
  }

  private static List<Round> secondPieceIsACity(List<Round> usual) {
    List<Round> rounds = new ArrayList<>(usual);
    rounds.set(1, rounds.get(1).withBuilding(Piece.CITY));
    return rounds;
  }
}
