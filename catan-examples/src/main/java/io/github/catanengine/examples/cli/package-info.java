/** The command line. */
@NullMarked
package io.github.catanengine.examples.cli;

import org.jspecify.annotations.NullMarked;
