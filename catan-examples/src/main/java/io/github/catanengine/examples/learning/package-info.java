/** The Java side of the Gymnasium environments in {@code catan-examples/python}. */
@NullMarked
package io.github.catanengine.examples.learning;

import org.jspecify.annotations.NullMarked;
