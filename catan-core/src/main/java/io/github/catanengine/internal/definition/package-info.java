/** Takes down what variants define, and makes a ruleset of it. */
@NullMarked
package io.github.catanengine.internal.definition;

import org.jspecify.annotations.NullMarked;
