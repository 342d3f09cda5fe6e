/** States that are put together from outside, as positions or from JSON, and their validation. */
@NullMarked
package io.github.catanengine.internal.position;

import org.jspecify.annotations.NullMarked;
