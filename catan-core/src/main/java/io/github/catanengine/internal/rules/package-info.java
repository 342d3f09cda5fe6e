/**
 * The rules, each written once in a class of its own name.
 *
 * <p>A rule with a verb has up to three faces: {@code list} adds the legal moves, {@code check}
 * returns a refusal or null, and a third method carries out what was checked.
 */
@NullMarked
package io.github.catanengine.internal.rules;

import org.jspecify.annotations.NullMarked;
