/** The way from the public faces to their packed states, for the formats and tools above them. */
@NullMarked
package io.github.catanengine.internal.access;

import org.jspecify.annotations.NullMarked;
