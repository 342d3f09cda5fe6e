/** What the variants share among themselves. Not exported. */
@NullMarked
package io.github.catanengine.variants.internal;

import org.jspecify.annotations.NullMarked;
