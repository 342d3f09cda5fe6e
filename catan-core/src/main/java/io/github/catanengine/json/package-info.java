/**
 * Games as JSON: start at {@link io.github.catanengine.json.GameJson}. This package alone needs the
 * optional dependency {@code com.fasterxml.jackson.core:jackson-core}.
 */
@NullMarked
package io.github.catanengine.json;

import org.jspecify.annotations.NullMarked;
