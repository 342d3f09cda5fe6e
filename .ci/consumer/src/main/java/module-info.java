module consumer {
  requires io.github.catanengine;
  requires io.github.catanengine.variants;
}
