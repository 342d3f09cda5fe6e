package io.github.catanengine.internal.features;

import java.util.List;

/** One feature: where its cells lie, and the code that fills them. */
public record Section(String name, int offset, List<Scale> scales, Writer writer) {
  /** Fills a section's cells, which start at 0, from what the viewer knows of a state. */
  interface Writer {
    void write(Sheet sheet);
  }

  int size() {
    return scales.stream().mapToInt(Scale::size).reduce(1, Math::multiplyExact);
  }
}
