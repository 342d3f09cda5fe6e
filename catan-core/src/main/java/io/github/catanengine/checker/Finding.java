package io.github.catanengine.checker;

/** A broken law, and the game that shows it. */
record Finding(Violation violation, Script script) {
  Law law() {
    return violation.law();
  }
}
