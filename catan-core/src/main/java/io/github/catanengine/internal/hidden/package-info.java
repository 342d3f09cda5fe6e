/** Hidden information: what a viewer may know, and whole games invented to fit it. */
@NullMarked
package io.github.catanengine.internal.hidden;

import org.jspecify.annotations.NullMarked;
