/** What is fixed for a whole game: components, board, variants' hooks and the action catalogue. */
@NullMarked
package io.github.catanengine.internal.ruleset;

import org.jspecify.annotations.NullMarked;
