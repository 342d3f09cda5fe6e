package io.github.catanengine.variants.soccer;

import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.Help;

/** What the scenario tells its players. */
final class SoccerHelp {
  private SoccerHelp() {}

  static void define(Help help) {
    help.about(
        "The two corners with a ball are team spots: they take no wool from the field,"
            + " and play a match for a prize whenever its number is rolled. Its other four"
            + " corners are spectator spots, which take wool and may bet. The distance rule is"
            + " lifted on all six.");
    help.hint(
        Phase.SETUP_SETTLEMENT,
        "On the field, a ball marks a team spot, which plays for prizes in place of"
            + " wool. The other corners are spectator spots, which take wool and may bet.");
    help.phase(
        SoccerField.BETS,
        "Will you bet a card?",
        "If your side wins, your stake comes back with one more of its kind.");
    help.phase(SoccerField.KICKS, "Your kick", "The higher throw wins, and a city adds 1.");
    help.phase(
        SoccerField.KICKS,
        game -> Match.of(game).kickingSide().isEmpty(),
        "Kick for the visitors",
        "You are the only team, so you throw for them first, and then for yourself.");
    help.phase(
        SoccerField.PRIZES,
        "Choose your prize",
        "A win takes 2 wool or any resource, and a draw any resource.");
    help.action(Bet.class, "Bet", "Stakes one resource on a side.");
    help.action(NoBet.class, "Do not bet", "Keeps your cards.");
    help.action(Kick.class, "Kick", "Throws two dice, which produce nothing.");
    help.action(TakePrize.class, "Prize", "Takes the prize from the bank.");
  }
}
