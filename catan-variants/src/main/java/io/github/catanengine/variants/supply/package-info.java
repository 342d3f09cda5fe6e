/** Other numbers of pieces, resource cards and seats, for custom maps. */
@NullMarked
package io.github.catanengine.variants.supply;

import org.jspecify.annotations.NullMarked;
