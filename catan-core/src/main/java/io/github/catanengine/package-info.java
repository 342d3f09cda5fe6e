/**
 * A Catan rules engine. Start at {@link io.github.catanengine.GameState}.
 *
 * <p>No method of this library accepts or returns null.
 */
@NullMarked
package io.github.catanengine;

import org.jspecify.annotations.NullMarked;
