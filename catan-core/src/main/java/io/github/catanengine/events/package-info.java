/**
 * What happens in a game. Events carry every change: folding them over the state that they came
 * from gives the state that they led to.
 *
 * <p>Their {@code toString} is a sentence for a log, whose wording may change between releases.
 */
@NullMarked
package io.github.catanengine.events;

import org.jspecify.annotations.NullMarked;
