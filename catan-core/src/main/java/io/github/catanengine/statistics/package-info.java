/** What happened in a game, in numbers: see {@link io.github.catanengine.statistics.Statistics}. */
@NullMarked
package io.github.catanengine.statistics;

import org.jspecify.annotations.NullMarked;
