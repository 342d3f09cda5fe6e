/** The programs that the docs quote. */
@NullMarked
package io.github.catanengine.examples.docs;

import org.jspecify.annotations.NullMarked;
