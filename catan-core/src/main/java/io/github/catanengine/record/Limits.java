package io.github.catanengine.record;

/** How large a record may be. */
final class Limits {
  static final int BYTES = 16 << 20;
  static final int LINE = 10_000;
  static final int ROW = 26;

  private Limits() {}

  static RecordException tooLarge() {
    return RecordException.at(RecordException.NO_LINE, "the record is past the limit of 16 MiB");
  }

  /** Refuses a text by the size that it has in UTF-8. */
  static void checkSize(CharSequence text) {
    int bytes = text.length();
    for (int i = 0; i < text.length() && bytes <= BYTES; i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
      }
    }
    if (bytes > BYTES) {
      throw tooLarge();
    }
  }
}
