/** What chance can decide, and how likely each outcome is. */
@NullMarked
package io.github.catanengine.chance;

import org.jspecify.annotations.NullMarked;
