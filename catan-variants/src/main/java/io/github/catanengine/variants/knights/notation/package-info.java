/**
 * The lines of Cities &amp; Knights in records, and what a saved game must keep to. Not exported.
 */
@NullMarked
package io.github.catanengine.variants.knights.notation;

import org.jspecify.annotations.NullMarked;
