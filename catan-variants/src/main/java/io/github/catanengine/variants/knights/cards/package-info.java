/** The progress cards, each with its whole rule in a class of its name. Not exported. */
@NullMarked
package io.github.catanengine.variants.knights.cards;

import org.jspecify.annotations.NullMarked;
