package io.github.catanengine.board;

/** Somewhere a piece can stand. {@code toString} gives the spelling that records use. */
public sealed interface Place permits Hex, Corner, Side {}
