/**
 * What players do, and why the rules may refuse it.
 *
 * <p>Actions are plain values: making one checks nothing about the game. Their {@code toString} is
 * the line that a record would hold.
 */
@NullMarked
package io.github.catanengine.actions;

import org.jspecify.annotations.NullMarked;
