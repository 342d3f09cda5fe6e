/** Resource cards and development cards. */
@NullMarked
package io.github.catanengine.cards;

import org.jspecify.annotations.NullMarked;
