/** JMH benchmarks, through the public API alone. */
@NullMarked
package io.github.catanengine.benchmarks;

import org.jspecify.annotations.NullMarked;
