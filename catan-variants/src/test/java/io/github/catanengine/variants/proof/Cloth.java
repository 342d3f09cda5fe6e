package io.github.catanengine.variants.proof;

import static io.github.catanengine.cards.Resource.WOOL;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;

/** A taste of commodities: a city on a pasture takes a cloth in place of its second wool. */
public final class Cloth extends Variant {
  private static final Setting<Integer> ORDER =
      Setting.number("order", 0, 0, 9999, "when it applies among other variants");
  public static final VariantFactory FACTORY =
      new VariantFactory("cloth", "Cities on pastures weave cloth.", Cloth::new, ORDER) {};
  static final Resource CLOTH = Resource.commodity("cloth");

  private Cloth(Settings settings) {
    super(settings);
  }

  @Override
  public int order() {
    return settings().get(ORDER);
  }

  @Override
  public void equip(Equipment box) {
    box.addResources(12, CLOTH);
  }

  @Override
  public void define(Rules rules) {
    rules.production(
        rules.board().hexesOf(Terrain.PASTURE),
        (game, building, hex, usual) ->
            building.piece().equals(Piece.CITY)
                ? usual.with(Math.min(1, usual.count(WOOL)), WOOL).plus(1, CLOTH)
                : usual);
  }
}
