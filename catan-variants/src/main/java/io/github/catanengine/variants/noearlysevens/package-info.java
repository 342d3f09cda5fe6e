/** First rounds without a 7. */
@NullMarked
package io.github.catanengine.variants.noearlysevens;

import org.jspecify.annotations.NullMarked;
