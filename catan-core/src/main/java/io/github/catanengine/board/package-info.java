/** The island: hexes, their corners and sides, and what lies on them before play begins. */
@NullMarked
package io.github.catanengine.board;

import org.jspecify.annotations.NullMarked;
