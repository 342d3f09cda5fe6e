/**
 * What happens in Cities &amp; Knights. Changes of pieces, markers, counters and hands follow as
 * the engine's own events.
 */
@NullMarked
package io.github.catanengine.variants.knights.events;

import org.jspecify.annotations.NullMarked;
