/**
 * The game record: plain text that people can read and type, the library's save format, and with
 * {@code check} lines a test of rules. Start at {@link io.github.catanengine.record.GameRecord}.
 */
@NullMarked
package io.github.catanengine.record;

import org.jspecify.annotations.NullMarked;
