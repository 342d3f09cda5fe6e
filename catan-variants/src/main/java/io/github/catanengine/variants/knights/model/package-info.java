/** The components of Cities &amp; Knights, and the names under which a game keeps its state. */
@NullMarked
package io.github.catanengine.variants.knights.model;

import org.jspecify.annotations.NullMarked;
