package io.github.catanengine;

import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayRoadBuilding;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.actions.Withdraw;
import io.github.catanengine.internal.ruleset.Author;
import io.github.catanengine.internal.ruleset.HelpLines;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Help;

/** The base game's help, which counts wherever no variant gives its own. */
final class BaseHelp {
  static final HelpLines LINES = new HelpLines(new Author());

  static {
    phases(LINES);
    actions(LINES);
  }

  private BaseHelp() {}

  private static void phases(Help help) {
    help.phase(Phase.OPENING_ROLL, "Roll for who starts", "The highest roll places first.");
    help.phase(
        Phase.SETUP_SETTLEMENT,
        "Choose a starting corner",
        "A building earns from the hexes that it touches.");
    help.phase(
        Phase.SETUP_ROAD, "Place a road beside it", "It leads the way to your next settlement.");
    help.phase(Phase.ROLL, "Your turn", "The hexes with the number that you roll produce.");
    help.phase(Phase.DISCARD, "Discard cards", "Choose the cards that go back to the bank.");
    help.phase(Phase.ROBBER, "Move the robber", "He blocks his hex, and you rob somebody there.");
    help.phase(Phase.FREE_ROAD, "Place a free road", "It must join your roads or buildings.");
    help.phase(Phase.MAIN, "Build or trade", "End the turn when you are done.");
    help.phase(Phase.GAME_OVER, "The game is over", "No points are hidden any more.");
    help.turn(Turn::isExtra, "Extra turn", "It has no roll.");
  }

  private static void actions(Help help) {
    help.action(Roll.class, "Roll the dice", "Throws both dice.");
    help.action(EndTurn.class, "End turn", "Hands on to the next player.");
    help.action(BuildRoad.class, "Road", "It joins your roads or buildings.");
    help.action(
        BuildSettlement.class,
        "Settlement",
        "A point, on your road and two sides or more from any building.");
    help.action(BuildCity.class, "City", "It replaces a settlement, and counts and earns double.");
    help.action(BuyCard.class, "Buy a card", "Draws a development card, to play in a later turn.");
    help.action(BankTrade.class, "Bank", "Trades with the bank at your best rate.");
    help.action(Offer.class, "Offer", "Proposes a trade to other players.");
    help.action(Accept.class, "Accept", "Agrees to an offer.");
    help.action(Decline.class, "Decline", "Turns an offer down.");
    help.action(Withdraw.class, "Withdraw", "Takes your offer back.");
    help.action(Resign.class, "Resign", "Leaves the game, which goes on without you.");
    help.action(Discard.class, "Discard", "Gives cards back to the bank.");
    help.action(MoveRobber.class, "Robber", "Blocks a hex, and steals a card from somebody there.");
    help.card("knight", PlayKnight.class, "Move the robber. It counts toward the Largest Army.");
    help.card("road-building", PlayRoadBuilding.class, "Place two free roads.");
    help.card("year-of-plenty", PlayYearOfPlenty.class, "Take two resources from the bank.");
    help.card("monopoly", PlayMonopoly.class, "Take all that the others hold of one resource.");
    help.word("victory-point", "A point that stays hidden until you win.");
  }
}
