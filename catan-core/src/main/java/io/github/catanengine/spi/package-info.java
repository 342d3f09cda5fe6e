/**
 * The variant SPI: everything needed to change the rules from outside. Start at {@link
 * io.github.catanengine.spi.Variant}.
 *
 * <p>Variants extend {@code Variant} and {@code VariantFactory}, and implement the functional
 * interfaces. Only this library implements the other interfaces, which later releases may widen.
 */
@NullMarked
package io.github.catanengine.spi;

import org.jspecify.annotations.NullMarked;
