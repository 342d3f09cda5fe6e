/** A robber who spares players with few points. */
@NullMarked
package io.github.catanengine.variants.friendlyrobber;

import org.jspecify.annotations.NullMarked;
