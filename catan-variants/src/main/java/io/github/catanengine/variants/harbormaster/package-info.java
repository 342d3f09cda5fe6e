/** An award for building on harbors. */
@NullMarked
package io.github.catanengine.variants.harbormaster;

import org.jspecify.annotations.NullMarked;
