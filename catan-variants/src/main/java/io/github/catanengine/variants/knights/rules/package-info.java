/** The rules of Cities &amp; Knights, a class for each chapter of the rulebook. Not exported. */
@NullMarked
package io.github.catanengine.variants.knights.rules;

import org.jspecify.annotations.NullMarked;
