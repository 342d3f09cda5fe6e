/** Tests a house rule by playing many games with it: see {@link VariantChecker}. */
@NullMarked
package io.github.catanengine.checker;

import org.jspecify.annotations.NullMarked;
