/** The game for five or six players. */
@NullMarked
package io.github.catanengine.variants.fivesix;

import org.jspecify.annotations.NullMarked;
