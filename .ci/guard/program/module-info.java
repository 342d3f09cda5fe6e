/** A user's program and variants, written against release 1.0.0. Use nothing newer here. */
module fairground {
  requires com.fasterxml.jackson.core;
  requires io.github.catanengine;
  requires io.github.catanengine.variants;

  provides io.github.catanengine.spi.VariantFactory with
      fairground.Ferries.Factory,
      fairground.Raffle.Factory;
}
