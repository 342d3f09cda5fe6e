/** Observations for learning: what a viewer knows, as named arrays of numbers. */
@NullMarked
package io.github.catanengine.internal.features;

import org.jspecify.annotations.NullMarked;
