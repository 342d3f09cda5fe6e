package io.github.catanengine.variants.supply;

import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;

/**
 * {@code supply}: what is in the box, for custom maps. Each setting's difference from the base game
 * adds to what other variants bring, so {@code bank=20} with {@code five-six} makes 25.
 */
public final class Supply extends Variant {
  private static final Setting<Integer> ROADS =
      Setting.number("roads", 15, 2, 999, "roads for each player");
  private static final Setting<Integer> SETTLEMENTS =
      Setting.number("settlements", 5, 2, 999, "settlements for each player");
  private static final Setting<Integer> CITIES =
      Setting.number("cities", 4, 0, 999, "cities for each player");
  private static final Setting<Integer> BANK =
      Setting.number("bank", 19, 0, 2046, "cards of each resource");
  private static final Setting<Integer> SEATS =
      Setting.number("seats", 4, 2, 15, "the most who may play");

  private Supply(Settings settings) {
    super(settings);
  }

  /** Returns the variant with the base game's numbers, which changes nothing. */
  public static Supply standard() {
    return new Supply(new Factory().defaults());
  }

  /**
   * Returns the variant with so many roads for each player.
   *
   * @throws IllegalArgumentException unless that is from 2 to 999
   */
  public Supply withRoads(int count) {
    return new Supply(settings().with(ROADS, count));
  }

  /**
   * Returns the variant with so many settlements for each player.
   *
   * @throws IllegalArgumentException unless that is from 2 to 999
   */
  public Supply withSettlements(int count) {
    return new Supply(settings().with(SETTLEMENTS, count));
  }

  /**
   * Returns the variant with so many cities for each player.
   *
   * @throws IllegalArgumentException unless that is from 0 to 999
   */
  public Supply withCities(int count) {
    return new Supply(settings().with(CITIES, count));
  }

  /**
   * Returns the variant with so many cards of each of the five resources.
   *
   * @throws IllegalArgumentException unless that is from 0 to 2,046
   */
  public Supply withBank(int count) {
    return new Supply(settings().with(BANK, count));
  }

  /**
   * Returns the variant with so many seats.
   *
   * @throws IllegalArgumentException unless that is from 2 to 15
   */
  public Supply withSeats(int count) {
    return new Supply(settings().with(SEATS, count));
  }

  @Override
  public void equip(Equipment box) {
    box.addPieces(difference(ROADS), Piece.ROAD);
    box.addPieces(difference(SETTLEMENTS), Piece.SETTLEMENT);
    box.addPieces(difference(CITIES), Piece.CITY);
    Resource.BASE.forEach(resource -> box.addResources(difference(BANK), resource));
    box.addSeats(difference(SEATS));
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  private int difference(Setting<Integer> setting) {
    return settings().get(setting) - settings().factory().defaults().get(setting);
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name and the settings. */
    public Factory() {
      super(
          "supply",
          "Other numbers of pieces, cards and seats, for custom maps.",
          Supply::new,
          ROADS,
          SETTLEMENTS,
          CITIES,
          BANK,
          SEATS);
    }

    @Override
    protected boolean givesWayToNamesake() {
      return true;
    }
  }
}
