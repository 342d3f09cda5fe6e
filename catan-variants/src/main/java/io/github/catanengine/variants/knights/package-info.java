/** Cities &amp; Knights: the variant, and what an app may ask about a game with it. */
@NullMarked
package io.github.catanengine.variants.knights;

import org.jspecify.annotations.NullMarked;
