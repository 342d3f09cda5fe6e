package io.github.catanengine.variants.seafarers;

import com.google.common.collect.ImmutableMap;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.Help;

/** What the expansion and the book's scenarios tell their players. */
final class SeafarersHelp {
  private static final ImmutableMap<Scenario, String> GOALS =
      ImmutableMap.of(
          Scenarios.NEW_SHORES,
              "Sail to the small islands: your first settlement on each earns 2 points.",
          Scenarios.FOUR_ISLANDS,
              "Your first settlement on each island that you did not start on earns 2 points.",
          Scenarios.FOG_ISLANDS,
              "A road or a ship that reaches the fog explores it, and earns a card if it finds"
                  + " land.",
          Scenarios.THROUGH_THE_DESERT,
              "Your first settlement beyond the desert, and on each small island, earns 2 points.",
          Scenarios.FORGOTTEN_TRIBE,
              "The first ship on a marked lane takes its gift: a point, a card or a harbor."
                  + " The islands without numbers cannot be settled.",
          Scenarios.CLOTH,
              "Join a village to your building by ships, and it gives you a bolt at once and"
                  + " on its number. Two bolts are a point. The game also ends when fewer than four"
                  + " villages have bolts.",
          Scenarios.PIRATE_ISLANDS,
              "To win you also need your fortress. Sail by a shortest way past your beachhead"
                  + " to it, make warships with knight cards, and attack three times with success."
                  + " The fleet strikes wherever it stops.",
          Scenarios.WONDERS,
              "Claim a wonder. Its fourth level wins, and so does the score together with more"
                  + " levels than anybody else. Your first settlement on a small island earns a"
                  + " point.",
          Scenarios.NEW_WORLD,
              "The players place the harbors first. Your first settlement on each further"
                  + " island earns a point.");

  private SeafarersHelp() {}

  static void define(Help help, Scenario scenario) {
    help.about("Ships and roads join only at your buildings. Gold pays any resource.");
    if (GOALS.containsKey(scenario)) {
      help.about("This is " + scenario.title() + ". " + GOALS.get(scenario));
    }
    help.hint(Phase.SETUP_ROAD, "On a coast it may be a ship.");
    help.hint(Phase.FREE_ROAD, "It may be a ship.");
    if (scenario.playersMovePirate()) {
      help.hint(Phase.ROBBER, "Or move the pirate, at sea.");
    }
    if (scenario.equals(Scenarios.PIRATE_ISLANDS)) {
      help.phase(Phase.ROBBER, "Rob an opponent", "There is no robber here: choose anybody.");
      help.card(
          "knight", PlayKnight.class, "Turn the first plain ship of your route into a warship.");
    }
    for (Wonder wonder : Wonder.values()) {
      help.word(
          wonder.toString(),
          "Needs " + wonder.condition() + ". A level costs " + wonder.price() + ".");
    }
    steps(help);
    actions(help);
  }

  private static void steps(Help help) {
    help.phase(
        Seafarers.PICK.phase(),
        "Pick a resource",
        "Gold and some prizes pay any resource that the bank has.");
    help.phase(FogIslands.EXPLORE.phase(), "Explore the fog", "Choose the hex to turn up.");
    help.phase(
        ForgottenTribe.DRAW_GIFT.phase(),
        "A gift from the tribe",
        "Your ship has found a development card.");
    help.phase(
        NewWorld.DRAW_HARBOR.phase(),
        "Draw a harbor",
        "The players take turns to place the harbors.");
    help.phase(
        Harbors.PLACE.phase(), "Place the harbor", "Choose a coast that touches no other harbor.");
    help.phase(
        PirateIslands.FORFEIT.phase(),
        "The fleet robs you",
        "You have too few warships: it takes a card, and one more for each city.");
  }

  private static void actions(Help help) {
    help.action(
        BuildShip.class,
        "Ship",
        "It goes on a side by the sea, at your building or on from your ship.");
    help.action(
        MoveShip.class,
        "Move ship",
        "Once a turn, move a ship from an open end, unless you built it in this turn.");
    help.action(
        MovePirate.class,
        "Pirate",
        "He stops ships at his hex, and robs somebody who has one there.");
    help.action(PickGold.class, "Pick", "Takes one resource from the bank.");
    help.action(Explore.class, "Explore", "Turns up a hex in the fog.");
    help.action(DrawGift.class, "Draw the gift", "Takes a development card.");
    help.action(DrawHarbor.class, "Draw a harbor", "Takes the next harbor from the stack.");
    help.action(PlaceHarbor.class, "Place harbor", "Puts a harbor on a free coast.");
    help.action(Forfeit.class, "Lose a card", "Gives a random card to the bank.");
    help.action(Rob.class, "Rob", "Steals a card from any opponent, or from nobody.");
    help.action(
        Attack.class,
        "Attack the fortress",
        "Throw a die and end your turn. More warships than it shows remove a lair;"
            + " otherwise you lose ships.");
    help.action(
        ClaimWonder.class,
        "Claim a wonder",
        "It takes a ship from your supply. You must meet its condition, and can have"
            + " only one.");
    help.action(
        BuildWonder.class, "Wonder level", "Builds the next of the four levels of your wonder.");
  }
}
