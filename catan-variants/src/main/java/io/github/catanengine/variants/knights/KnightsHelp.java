package io.github.catanengine.variants.knights;

import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.Help;
import io.github.catanengine.variants.knights.actions.ActivateKnight;
import io.github.catanengine.variants.knights.actions.Barter;
import io.github.catanengine.variants.knights.actions.BuildWall;
import io.github.catanengine.variants.knights.actions.Chase;
import io.github.catanengine.variants.knights.actions.DiscardProgress;
import io.github.catanengine.variants.knights.actions.Dismiss;
import io.github.catanengine.variants.knights.actions.DrawProgress;
import io.github.catanengine.variants.knights.actions.Give;
import io.github.catanengine.variants.knights.actions.Improve;
import io.github.catanengine.variants.knights.actions.LoseCity;
import io.github.catanengine.variants.knights.actions.MoveKnight;
import io.github.catanengine.variants.knights.actions.Pass;
import io.github.catanengine.variants.knights.actions.PlaceMetropolis;
import io.github.catanengine.variants.knights.actions.PlayAlchemist;
import io.github.catanengine.variants.knights.actions.PlayBishop;
import io.github.catanengine.variants.knights.actions.PlayCommercialHarbor;
import io.github.catanengine.variants.knights.actions.PlayCrane;
import io.github.catanengine.variants.knights.actions.PlayDeserter;
import io.github.catanengine.variants.knights.actions.PlayDiplomat;
import io.github.catanengine.variants.knights.actions.PlayEngineer;
import io.github.catanengine.variants.knights.actions.PlayFreeRoads;
import io.github.catanengine.variants.knights.actions.PlayIntrigue;
import io.github.catanengine.variants.knights.actions.PlayInventor;
import io.github.catanengine.variants.knights.actions.PlayIrrigation;
import io.github.catanengine.variants.knights.actions.PlayMasterMerchant;
import io.github.catanengine.variants.knights.actions.PlayMedicine;
import io.github.catanengine.variants.knights.actions.PlayMerchant;
import io.github.catanengine.variants.knights.actions.PlayMerchantFleet;
import io.github.catanengine.variants.knights.actions.PlayMining;
import io.github.catanengine.variants.knights.actions.PlayResourceMonopoly;
import io.github.catanengine.variants.knights.actions.PlaySaboteur;
import io.github.catanengine.variants.knights.actions.PlaySmith;
import io.github.catanengine.variants.knights.actions.PlaySpy;
import io.github.catanengine.variants.knights.actions.PlayTradeMonopoly;
import io.github.catanengine.variants.knights.actions.PlayWarlord;
import io.github.catanengine.variants.knights.actions.PlayWedding;
import io.github.catanengine.variants.knights.actions.PromoteKnight;
import io.github.catanengine.variants.knights.actions.RecruitKnight;
import io.github.catanengine.variants.knights.actions.Retreat;
import io.github.catanengine.variants.knights.actions.SwapTokens;
import io.github.catanengine.variants.knights.actions.TakeCards;
import io.github.catanengine.variants.knights.actions.TakeProgress;
import io.github.catanengine.variants.knights.actions.Tax;
import io.github.catanengine.variants.knights.actions.ThrowEventDie;
import io.github.catanengine.variants.knights.actions.UseAqueduct;
import io.github.catanengine.variants.knights.model.Steps;

/** What the expansion tells its players. */
final class KnightsHelp {
  private KnightsHelp() {}

  static void define(Help help) {
    help.about(
        "The barbarians attack at their seventh step, as strong as all cities together."
            + " If the active knights are weaker, the weakest defender loses a city; otherwise"
            + " the best gains a point. The robber stays where he is until then.");
    help.hint(Phase.SETUP_SETTLEMENT, "Your second building is a city.");
    help.word(
        "science",
        "Paid in paper. From level 3, a roll that gives you nothing gives any resource.");
    help.word("trade", "Paid in cloth. From level 3, you trade commodities at 2:1.");
    help.word("politics", "Paid in coin. From level 3, you can have mighty knights.");
    help.word("printer", "A point.");
    help.word("constitution", "A point.");
    steps(help);
    actions(help);
    cards(help);
  }

  private static void steps(Help help) {
    help.phase(
        Steps.EVENT_DIE.phase(),
        "The event die",
        "A ship moves the barbarians. An area gives a card to those with a level in it, if"
            + " the first die is at most that level plus 1.");
    help.phase(
        Steps.DRAW.phase(),
        "Draw a progress card",
        "Your level in this area earns it: press the deck.");
    help.phase(
        Steps.REWARD.phase(),
        "Choose a deck",
        "You tied for the best defence, and draw a progress card of any area.");
    help.phase(Steps.HAND_LIMIT.phase(), "Discard a progress card", "You may keep only four.");
    help.phase(
        Steps.LOSE_CITY.phase(),
        "Choose a city to lose",
        "The barbarians won, and your knights were the weakest.");
    help.phase(
        Steps.AQUEDUCT.phase(),
        "Your Aqueduct",
        "The roll gave you nothing, so you may take a resource.");
    help.phase(Steps.METROPOLIS.phase(), "Place your metropolis", "Choose one of your cities.");
    help.phase(
        Steps.RETREAT.phase(),
        "Your knight retreats",
        "Choose an empty corner that it reaches along your roads.");
    help.phase(
        Steps.SWAP.phase(), "Choose the second number", "The Inventor swaps it with the first.");
    help.phase(
        Steps.SECOND_PROMOTION.phase(),
        "Promote another knight",
        "The Smith does that for free too.");
    help.phase(
        Steps.BARTER.phase(),
        "Answer the barter",
        "You get a resource for a commodity of your choice. Pass if you have none.");
    help.phase(
        Steps.TAKE_CARDS.phase(), "Take two cards", "The Master Merchant shows you the hand.");
    help.phase(
        Steps.TAX.phase(), "The Bishop collects", "Draw a card from each opponent at the robber.");
    help.phase(
        Steps.DISMISS.phase(), "Give up a knight", "The Deserter takes the one that you choose.");
    help.phase(
        Steps.DESERTER_KNIGHT.phase(),
        "Place the deserter",
        "It goes on an empty corner of your roads, for free.");
    help.phase(Steps.DIPLOMAT_ROAD.phase(), "Build the road again", "It is free, on another side.");
    help.phase(Steps.DIPLOMAT_SHIP.phase(), "Build the ship again", "It is free, on another side.");
    help.phase(
        Steps.SPY.phase(), "Take a progress card", "The Spy shows you what your opponent holds.");
    help.phase(
        Steps.WEDDING.phase(),
        "Give a wedding present",
        "You have more points, so you owe two cards of your choice.");
  }

  private static void actions(Help help) {
    help.action(
        RecruitKnight.class,
        "Recruit",
        "A basic knight, inactive, on an empty corner of your roads.");
    help.action(
        ActivateKnight.class,
        "Activate",
        "An active knight defends, and can act from your next turn on.");
    help.action(
        PromoteKnight.class,
        "Promote",
        "One rank up, once a turn. A mighty knight needs level 3 of politics.");
    help.action(BuildWall.class, "Wall", "Under a city, it lets you hold 2 cards more on a 7.");
    help.action(
        Improve.class,
        "Improve",
        "Level N costs N commodities. Each level draws more progress cards, and the"
            + " first on level 4 gains a metropolis.");
    help.action(
        MoveKnight.class,
        "Move knight",
        "Along your roads, to an empty corner or onto a weaker opposing knight. It is"
            + " then inactive.");
    help.action(
        Chase.class,
        "Chase",
        "An active knight beside the robber drives him off, and is then inactive.");
    help.action(
        Barter.class,
        "Barter",
        "Offer an opponent a resource. They must give a commodity for it, if they have one.");
    help.action(DiscardProgress.class, "Discard a card", "A hand holds four at the end of a turn.");
    help.action(
        ThrowEventDie.class,
        "Throw the event die",
        "A ship moves the barbarians, and an area gives progress cards.");
    help.action(DrawProgress.class, "Draw", "Takes the top card of a deck.");
    help.action(LoseCity.class, "Lose city", "The city becomes a settlement.");
    help.action(UseAqueduct.class, "Aqueduct", "Takes one resource from the bank.");
    help.action(
        PlaceMetropolis.class,
        "Metropolis",
        "It adds 2 points to a city, and the barbarians spare it.");
    help.action(Retreat.class, "Retreat", "Moves a displaced knight to an empty corner.");
    help.action(SwapTokens.class, "Swap", "Chooses the second number token.");
    help.action(Give.class, "Give", "Hands cards to the player on turn.");
    help.action(TakeCards.class, "Take cards", "Takes cards from the hand that you see.");
    help.action(TakeProgress.class, "Take card", "Takes one of the progress cards that you see.");
    help.action(Tax.class, "Draw a card", "Takes a random card for the Bishop.");
    help.action(Dismiss.class, "Dismiss", "Sends a knight back to your supply.");
    help.action(Pass.class, "Pass", "Does without.");
  }

  private static void cards(Help help) {
    help.card(
        "alchemist",
        PlayAlchemist.class,
        "Before you roll, choose both dice. The event die is thrown as usual.");
    help.card("crane", PlayCrane.class, "Improve a city for one commodity less.");
    help.card("engineer", PlayEngineer.class, "Build a wall for free.");
    help.card("inventor", PlayInventor.class, "Swap two number tokens, but no 2, 6, 8 or 12.");
    help.card(
        "irrigation",
        PlayIrrigation.class,
        "Take 2 grain for each fields hex that you have built on.");
    help.card("medicine", PlayMedicine.class, "Build a city for 2 ore and 1 grain.");
    help.card(
        "mining", PlayMining.class, "Take 2 ore for each mountains hex that you have built on.");
    help.card("road-building", PlayFreeRoads.class, "Place two free roads.");
    help.card("smith", PlaySmith.class, "Promote up to two knights for free.");
    help.card(
        "commercial-harbor",
        PlayCommercialHarbor.class,
        "In this turn, barter once with each opponent.");
    help.card(
        "master-merchant",
        PlayMasterMerchant.class,
        "See the hand of an opponent with more points, and take two cards.");
    help.card(
        "merchant",
        PlayMerchant.class,
        "Put the merchant on a hex that you have built on, for a point and 2:1 for its"
            + " resource.");
    help.card(
        "merchant-fleet",
        PlayMerchantFleet.class,
        "In this turn, give one kind of card to the bank at 2:1.");
    help.card(
        "resource-monopoly",
        PlayResourceMonopoly.class,
        "Take up to 2 of one resource from each opponent.");
    help.card(
        "trade-monopoly", PlayTradeMonopoly.class, "Take 1 of one commodity from each opponent.");
    help.card(
        "bishop", PlayBishop.class, "Move the robber, and draw a card from each opponent there.");
    help.card(
        "deserter",
        PlayDeserter.class,
        "An opponent gives up a knight, and you may place one like it.");
    help.card(
        "diplomat",
        PlayDiplomat.class,
        "Remove an open road. If it is yours, you may build it elsewhere.");
    help.card(
        "intrigue", PlayIntrigue.class, "Drive off an opposing knight that your road touches.");
    help.card(
        "saboteur",
        PlaySaboteur.class,
        "Each opponent with at least your points discards half their cards.");
    help.card("spy", PlaySpy.class, "See an opponent's progress cards, and take one if you wish.");
    help.card("warlord", PlayWarlord.class, "Activate all your knights for free.");
    help.card("wedding", PlayWedding.class, "Each opponent with more points gives you two cards.");
  }
}
