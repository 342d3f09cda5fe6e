package io.github.catanengine.record;

import org.jspecify.annotations.Nullable;

/** A cursor over the statements of a record. */
final class Lines {
  private final String text;
  private int offset;
  private int number;

  Lines(String text) {
    this.text = text;
    this.offset = text.startsWith("\uFEFF") ? 1 : 0;
  }

  /** Returns the number of the line in which a text ends: an empty one, after a line break. */
  static int lastNumber(String text) {
    Lines lines = new Lines(text);
    lines.passAll();
    return lines.endNumber();
  }

  /** Unicode's line breaks: LF, VT, FF, CR, NEL, and the separators of lines and paragraphs. */
  static boolean isBreak(char c) {
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  /** Returns another cursor at the same place. */
  Lines copy() {
    Lines copy = new Lines(text);
    copy.moveTo(this);
    return copy;
  }

  void moveTo(Lines other) {
    offset = other.offset;
    number = other.number;
  }

  /** Refuses the first line from here on that is too long, before any work is spent on others. */
  void checkLengths() {
    copy().passAll();
  }

  /** Returns the next line that is more than spaces and a comment, or null at the end. */
  @Nullable Line next() {
    while (offset < text.length()) {
      int start = offset;
      int end = pass();
      while (start < end && Line.isSpace(text.charAt(start))) {
        start++;
      }
      int comment = start;
      while (comment < end && text.charAt(comment) != '#') {
        comment++;
      }
      if (comment > start) {
        return new Line(number, text.substring(start, comment), comment == text.length());
      }
    }
    return null;
  }

  /** Returns the next line whole, be it blank or a comment, or null at the end. */
  @Nullable String nextWhole() {
    int start = offset;
    return start < text.length() ? text.substring(start, pass()) : null;
  }

  /** Returns the number of the line in which the text ends, once the cursor is there. */
  int endNumber() {
    return offset > text.length() ? number : number + 1;
  }

  private void passAll() {
    while (offset < text.length()) {
      pass();
    }
  }

  /** Moves past one line, and returns where its characters end. */
  private int pass() {
    int end = offset;
    while (end < text.length() && !isBreak(text.charAt(end))) {
      end++;
    }
    number++;
    if (end - offset > Limits.LINE && text.codePointCount(offset, end) > Limits.LINE) {
      throw RecordException.at(number, "the line is past the limit of 10,000 characters");
    }
    offset = end + (text.startsWith("\r\n", end) ? 2 : 1);
    return end;
  }
}
