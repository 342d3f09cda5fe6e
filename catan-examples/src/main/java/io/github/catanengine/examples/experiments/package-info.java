/** Programs that answer a question about the game by playing it. */
@NullMarked
package io.github.catanengine.examples.experiments;

import org.jspecify.annotations.NullMarked;
