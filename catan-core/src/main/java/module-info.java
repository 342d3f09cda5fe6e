/** A Catan rules engine: the base game, its variant SPI, and the formats and tools around them. */
module io.github.catanengine {
  requires com.google.common;
  requires static com.fasterxml.jackson.core;
  requires static transitive com.google.errorprone.annotations;
  requires static org.immutables.value;
  requires static transitive org.jspecify;

  exports io.github.catanengine;
  exports io.github.catanengine.actions;
  exports io.github.catanengine.board;
  exports io.github.catanengine.bots;
  exports io.github.catanengine.cards;
  exports io.github.catanengine.chance;
  exports io.github.catanengine.checker;
  exports io.github.catanengine.events;
  exports io.github.catanengine.json;
  exports io.github.catanengine.model;
  exports io.github.catanengine.record;
  exports io.github.catanengine.spi;
  exports io.github.catanengine.statistics;
  exports io.github.catanengine.svg;

  uses io.github.catanengine.bots.BotFactory;
  uses io.github.catanengine.spi.VariantFactory;
}
