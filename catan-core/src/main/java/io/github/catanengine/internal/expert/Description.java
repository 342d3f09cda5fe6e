package io.github.catanengine.internal.expert;

/** A value for each feature of one player. */
final class Description {
  final float[] values = new float[Feature.COUNT];

  void set(Feature feature, float value) {
    values[feature.index()] = value;
  }

  void set(Feature feature, boolean holds) {
    set(feature, holds ? 1 : 0);
  }

  /** Sets a feature of a run, counting from its first. */
  void set(Feature first, int offset, float value) {
    values[first.index() + offset] = value;
  }

  void copy(Description other) {
    System.arraycopy(other.values, 0, values, 0, values.length);
  }

  /** Returns a value cut off at 0 and 1. */
  static float unit(float value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
  }
}
