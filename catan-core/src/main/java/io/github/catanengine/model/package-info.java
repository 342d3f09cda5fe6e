/** The nouns of a game in progress: players, turns, phases, awards, offers and options. */
@NullMarked
package io.github.catanengine.model;

import org.jspecify.annotations.NullMarked;
