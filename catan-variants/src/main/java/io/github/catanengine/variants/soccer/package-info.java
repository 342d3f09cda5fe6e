/**
 * Soccer Field: a pasture on which teams play matches and spectators bet. Start at {@link
 * io.github.catanengine.variants.soccer.SoccerField}; read a game through {@link
 * io.github.catanengine.variants.soccer.Pitch} and {@link
 * io.github.catanengine.variants.soccer.Match}.
 */
@NullMarked
package io.github.catanengine.variants.soccer;

import org.jspecify.annotations.NullMarked;
