/** Source that must compile without a warning, with neither Immutables nor Jackson at hand. */
module uses {
  requires io.github.catanengine;
  requires io.github.catanengine.variants;
}
