/** House rules to play, to read and to copy, each whole in one file. */
@NullMarked
package io.github.catanengine.examples.cookbook;

import org.jspecify.annotations.NullMarked;
