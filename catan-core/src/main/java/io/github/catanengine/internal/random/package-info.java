/** The generator behind every seed. Saved games depend on it, so it never changes. */
@NullMarked
package io.github.catanengine.internal.random;

import org.jspecify.annotations.NullMarked;
