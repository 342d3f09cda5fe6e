/** The packed state of a game, and the operations that change it, each of which is an event. */
@NullMarked
package io.github.catanengine.internal.state;

import org.jspecify.annotations.NullMarked;
