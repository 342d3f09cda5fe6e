/**
 * The Seafarers expansion: ships, gold, the pirate and nine scenarios. Start at {@link
 * io.github.catanengine.variants.seafarers.Seafarers}.
 */
@NullMarked
package io.github.catanengine.variants.seafarers;

import org.jspecify.annotations.NullMarked;
