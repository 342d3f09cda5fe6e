package io.github.catanengine.checker;

/** Checks that JSON reads back. */
final class JsonForms {
  static final boolean AVAILABLE = false;

  private JsonForms() {}
}
