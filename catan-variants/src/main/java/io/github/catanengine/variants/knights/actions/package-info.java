/** What players do in Cities &amp; Knights. Each action prints as its line in a record. */
@NullMarked
package io.github.catanengine.variants.knights.actions;

import org.jspecify.annotations.NullMarked;
