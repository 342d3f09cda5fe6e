package io.github.catanengine.record;

import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One statement, read word by word. A comma, an equals sign and an arrow are words of their own.
 * What is wrong is thrown as IllegalArgumentException, which {@link #read} pins to the line.
 */
final class Line {
  static final String ARROW = "->";

  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  private final int number;
  private final String text;
  private final boolean open;
  private final List<String> words = new ArrayList<>();
  private int next;

  /** Takes a text that starts with a word and has no comment. */
  Line(int number, String text, boolean open) {
    this.open = open;
    this.number = number;
    this.text = text;
  }

  /** Counts as spaces also the invisible characters that come with pasted text. */
  static boolean isSpace(char c) {
    return c < 0x80
        ? c == ' ' || c == '\t'
        : Character.isSpaceChar(c) || c == 0x200B || c == 0x2060 || c == 0xFEFF;
  }

  static boolean isCount(String word) {
    return !word.isEmpty() && DIGITS.matchesAllOf(word);
  }

  int number() {
    return number;
  }

  String text() {
    return text;
  }

  /** Returns whether the record ends in this statement, with no comment or line break after it. */
  boolean isOpen() {
    return open;
  }

  /** Reads the statement to its end, and blames this line for whatever is thrown. */
  void read(Consumer<Line> statement) {
    try {
      statement.accept(this);
      end();
    } catch (RuntimeException e) {
      throw RecordException.at(number, e);
    }
  }

  /** Splits the text only when asked, as a replay knows most lines by their text alone. */
  private List<String> words() {
    if (words.isEmpty()) {
      split();
    }
    return words;
  }

  private void split() {
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean arrow = c == '-' && text.startsWith(ARROW, i);
      if (arrow || c == '\u2192' || c == ',' || c == '=' || isSpace(c)) {
        add(start, i);
        if (!isSpace(c)) {
          words.add(c == ',' ? "," : c == '=' ? "=" : ARROW);
        }
        i += arrow ? 1 : 0;
        start = i + 1;
      } else if (Character.isISOControl(c)) {
        throw RecordException.at(
            number,
            String.format(
                Locale.ROOT,
                "the control character U+%04X has no place in a record, which is plain UTF-8 text",
                (int) c));
      }
    }
    add(start, text.length());
  }

  private void add(int start, int end) {
    if (start < end) {
      words.add(text.substring(start, end));
    }
  }

  boolean hasNext() {
    return next < words().size();
  }

  /** Returns whether there is another word before the outcome or the end. */
  boolean hasArgument() {
    return hasNext() && !words.get(next).equals(ARROW);
  }

  /** Returns the next word in lower case without taking it, or "" at the end. */
  String peek() {
    return peek(0);
  }

  String peek(int ahead) {
    return next + ahead < words().size() ? Words.fold(words.get(next + ahead)) : "";
  }

  /** Takes the next word if it is this one. */
  @CanIgnoreReturnValue
  boolean skip(String word) {
    boolean there = peek().equals(word);
    next += there ? 1 : 0;
    return there;
  }

  /** Takes a comma that stands between two items. */
  void skipComma() {
    if (peek().equals(",") && !peek(1).isEmpty() && !peek(1).equals(ARROW)) {
      next++;
    }
  }

  /** Takes a word that must come next. */
  void expect(String word) {
    if (!skip(word)) {
      throw expected("'" + word + "'");
    }
  }

  /** Takes the next word as it was typed. */
  @CanIgnoreReturnValue
  String word(String what) {
    if (!hasArgument() || words.get(next).equals(",") || words.get(next).equals("=")) {
      throw expected(what);
    }
    return words.get(next++);
  }

  /** Takes one of some words, in any letter case. */
  String choice(String what, Collection<String> valid) {
    String word = peek();
    if (valid.contains(word)) {
      next++;
      return word;
    }
    return Choices.word(what, word("one of " + Words.list(valid)), valid);
  }

  /** Takes a whole number that is not negative. */
  int count(String what) {
    if (!isCount(peek())) {
      throw expected(what);
    }
    return (int) whole(what, 0, Integer.MAX_VALUE);
  }

  /** Takes a whole number, which may be negative. */
  int integer(String what) {
    return (int) whole(what, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  long whole(String what, long least, long most) {
    String word = peek();
    if (!isCount(word.startsWith("-") ? word.substring(1) : word)) {
      throw expected(what);
    }
    next++;
    Supplier<IllegalArgumentException> outside =
        () ->
            new IllegalArgumentException(
                what + " is from " + least + " to " + most + ", not " + Choices.quote(word));
    try {
      long value = Long.parseLong(word);
      if (value < least || value > most) {
        throw outside.get();
      }
      return value;
    } catch (NumberFormatException tooLong) {
      throw outside.get();
    }
  }

  /** Leaves the statement to a later pass. */
  void skipRest() {
    next = words().size();
  }

  /** Checks that no word is left. */
  void end() {
    if (hasNext()) {
      throw expected("the end of the line");
    }
  }

  IllegalArgumentException expected(String what) {
    String where = next == 0 ? "" : " after " + Choices.quote(words.get(next - 1));
    String found = hasNext() ? ", not " + Choices.quote(words.get(next)) : "";
    return new IllegalArgumentException("expected " + what + where + found);
  }

  /** Takes all words that are left, as a line of their own. */
  Line rest() {
    Line rest = new Line(number, text, open);
    rest.words.addAll(words());
    rest.next = next;
    skipRest();
    return rest;
  }
}
