/** Soccer Field and other variants, a package each, built on the engine's exported API alone. */
module io.github.catanengine.variants {
  requires transitive io.github.catanengine;
  requires com.google.common;
  requires static org.immutables.value;
  requires static transitive org.jspecify;

  exports io.github.catanengine.variants.dicedeck;
  exports io.github.catanengine.variants.fivesix;
  exports io.github.catanengine.variants.friendlyrobber;
  exports io.github.catanengine.variants.harbormaster;
  exports io.github.catanengine.variants.knights;
  exports io.github.catanengine.variants.knights.actions;
  exports io.github.catanengine.variants.knights.events;
  exports io.github.catanengine.variants.knights.model;
  exports io.github.catanengine.variants.noearlysevens;
  exports io.github.catanengine.variants.seafarers;
  exports io.github.catanengine.variants.soccer;
  exports io.github.catanengine.variants.supply;

  // The phrasebook reads the wordings of events from their fields.
  opens io.github.catanengine.variants.dicedeck to
      io.github.catanengine;
  opens io.github.catanengine.variants.knights.events to
      io.github.catanengine;
  opens io.github.catanengine.variants.seafarers to
      io.github.catanengine;
  opens io.github.catanengine.variants.soccer to
      io.github.catanengine;

  provides io.github.catanengine.spi.VariantFactory with
      io.github.catanengine.variants.knights.CitiesAndKnights.Factory,
      io.github.catanengine.variants.dicedeck.DiceDeck.Factory,
      io.github.catanengine.variants.fivesix.FiveSix.Factory,
      io.github.catanengine.variants.friendlyrobber.FriendlyRobber.Factory,
      io.github.catanengine.variants.harbormaster.Harbormaster.Factory,
      io.github.catanengine.variants.noearlysevens.NoEarlySevens.Factory,
      io.github.catanengine.variants.seafarers.Seafarers.Factory,
      io.github.catanengine.variants.soccer.SoccerField.Factory,
      io.github.catanengine.variants.supply.Supply.Factory;
}
