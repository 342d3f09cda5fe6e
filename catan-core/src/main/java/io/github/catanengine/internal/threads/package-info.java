/** The threads on which many games are played. */
@NullMarked
package io.github.catanengine.internal.threads;

import org.jspecify.annotations.NullMarked;
