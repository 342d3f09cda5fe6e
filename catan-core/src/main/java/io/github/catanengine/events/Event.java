package io.github.catanengine.events;

/**
 * Something that happened. Implementations are immutable and have value equality.
 *
 * <p>Variants add events, and so may later releases: code that tells events apart needs a default
 * case.
 */
public interface Event {}
