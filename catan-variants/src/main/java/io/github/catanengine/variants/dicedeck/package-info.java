/** Production rolls drawn from a deck of the 36 pairs of dice. */
@NullMarked
package io.github.catanengine.variants.dicedeck;

import org.jspecify.annotations.NullMarked;
