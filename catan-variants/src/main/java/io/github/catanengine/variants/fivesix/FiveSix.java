package io.github.catanengine.variants.fivesix;

import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;

/**
 * {@code five-six}: five or six players on a larger island with more cards. Between regular turns
 * come {@linkplain Turn#extra extra} ones, and a development card bought in any turn is playable
 * from its owner's next one.
 */
public final class FiveSix extends Variant {
  /** What follows each regular turn. */
  public enum Turns {
    /**
     * The player three seats on takes a turn with no roll and no player trades, and can win in it.
     */
    PAIRED,
    /** Every other player, clockwise, may build and buy, but not trade, play a card or win. */
    SPECIAL_BUILD
  }

  private static final Setting<Turns> TURNS =
      Setting.choice(
          "turns",
          Turns.PAIRED,
          "after each turn, the player three seats on plays, or everybody else may build");

  private FiveSix(Settings settings) {
    super(settings);
  }

  /** Returns the variant with paired turns. */
  public static FiveSix standard() {
    return new FiveSix(new Factory().defaults());
  }

  /** Returns the variant with another order of turns. */
  public FiveSix withTurns(Turns turns) {
    return new FiveSix(settings().with(TURNS, turns));
  }

  @Override
  public void equip(Equipment box) {
    box.seats(5, 6);
    box.island(LargeIsland.PARTS);
    for (Resource resource : Resource.BASE) {
      box.addResources(5, resource);
    }
    box.addDevelopmentCards(6, DevelopmentCard.KNIGHT);
    box.addDevelopmentCards(1, DevelopmentCard.ROAD_BUILDING);
    box.addDevelopmentCards(1, DevelopmentCard.YEAR_OF_PLENTY);
    box.addDevelopmentCards(1, DevelopmentCard.MONOPOLY);
  }

  @Override
  public void define(Rules rules) {
    if (settings().get(TURNS) == Turns.PAIRED) {
      rules.nextTurn(FiveSix::paired);
      rules.help().about("After each turn, the player three seats on takes a paired turn.");
      rules
          .help()
          .turn(
              Turn::isExtra,
              "Paired turn",
              "Build, play a card or trade with the bank. There is no roll, and no trade with players.");
    } else {
      rules.nextTurn(FiveSix::specialBuild);
      rules.help().about("After each turn, everybody else gets a special build.");
      rules
          .help()
          .turn(
              Turn::isExtra,
              "Special build",
              "You may build and buy, but not trade or play a card.");
    }
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  private static Turn paired(Game game, Turn usual) {
    return game.turn().isExtra()
        ? usual
        : Turn.extra(seatsOn(game, 3)).without(Turn.Right.PLAYER_TRADE);
  }

  private static Turn specialBuild(Game game, Turn usual) {
    Player builder = seatsOn(game, 1);
    return builder.equals(game.roller())
        ? usual
        : Turn.extra(builder)
            .without(
                Turn.Right.BANK_TRADE,
                Turn.Right.PLAYER_TRADE,
                Turn.Right.PLAY_CARD,
                Turn.Right.WIN);
  }

  /** Returns who sits some seats clockwise of the player whose turn ended. */
  private static Player seatsOn(Game game, int seats) {
    return game.players().get((game.currentPlayer().seat() + seats) % game.players().size());
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name and the setting. */
    public Factory() {
      super("five-six", "Five or six players on a larger island.", FiveSix::new, TURNS);
    }
  }
}
