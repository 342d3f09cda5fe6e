/**
 * The expert bot, written on the exported API alone.
 *
 * <p>An {@code Observer} reads a game into a {@code Situation}, which a {@code Judge} describes by
 * {@code Feature}s and scores with a {@code Network}. The {@code Planner} searches a turn's
 * purchases in situations, and the {@code Lookahead} tries all other actions on the engine. A
 * {@code Mind} decides with both, and {@code Training} learns the network from self-play.
 */
@NullMarked
package io.github.catanengine.internal.expert;

import org.jspecify.annotations.NullMarked;
