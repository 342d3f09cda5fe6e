/** Bots, and tournaments of many games between them. */
@NullMarked
package io.github.catanengine.bots;

import org.jspecify.annotations.NullMarked;
