/** What ready-made parts of the SPI tell the engine, and variants do not. */
@NullMarked
package io.github.catanengine.internal.seating;

import org.jspecify.annotations.NullMarked;
