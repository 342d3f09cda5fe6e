/** Words: what counts as a name, and how lists of them read. */
@NullMarked
package io.github.catanengine.internal.text;

import org.jspecify.annotations.NullMarked;
