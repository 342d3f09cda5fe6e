/** Three bots to play against and to learn from. */
@NullMarked
package io.github.catanengine.examples.bots;

import org.jspecify.annotations.NullMarked;
