package io.github.catanengine.record;

import io.github.catanengine.internal.text.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How far a saved record went, which the writer notes in a comment so that a cut shows. Every
 * statement may be the last, and many still parse without their last words.
 *
 * @param lastLength the characters in the last action's line, which may have lost its line break
 *     without harm
 */
record Extent(int actions, int lastLength) {
  /** The comment that closes a saved header, whose lines no count of actions vouches for. */
  static final String END_OF_HEADER = "# end of the header";

  /** The extent of a record that notes none, and so may end anywhere. */
  private static final Extent ANY = new Extent(0, 0);

  private static final Pattern COMMENT =
      Pattern.compile(
          "# saved with ([0-9]{1,9}) actions?(?:, the last of ([0-9]{1,5}) characters)?\\s*");

  static Extent of(int actions, String lastLine) {
    return new Extent(actions, length(lastLine));
  }

  /**
   * Returns the extent that the comments after the version note.
   *
   * @throws RecordException if there is one, and the record ends inside its header
   */
  static Extent read(Lines afterVersion) {
    Optional<Extent> noted = find(afterVersion.copy());
    noted.ifPresent(extent -> extent.checkHeader(afterVersion));
    return noted.orElse(ANY);
  }

  private static Optional<Extent> find(Lines lines) {
    for (String line = lines.nextWhole(); line != null; line = lines.nextWhole()) {
      Matcher comment = COMMENT.matcher(line);
      if (comment.matches()) {
        String length = comment.group(2);
        return Optional.of(
            new Extent(
                Integer.parseInt(comment.group(1)), length == null ? 0 : Integer.parseInt(length)));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        break;
      }
    }
    return Optional.empty();
  }

  /** A header is whole if some whole line of play follows it, or else its closing comment. */
  private void checkHeader(Lines header) {
    Lines lines = header.copy();
    Line line = lines.next();
    for (; line != null && !line.isOpen(); line = lines.next()) {
      if (!Header.includes(line)) {
        return;
      }
    }
    if (!isClosed(header.copy())) {
      throw cut(lines.endNumber(), "it ends inside its header");
    } else if (line != null && Header.includes(line)) {
      checkWhole(line, 0); // What is left of the name "rowan" looks like a row.
    }
  }

  private static boolean isClosed(Lines lines) {
    String line = lines.nextWhole();
    while (line != null && !line.strip().equals(END_OF_HEADER)) {
      line = lines.nextWhole();
    }
    return line != null;
  }

  /** Refuses a line that is the stump of an action, given how many came before. */
  void checkWhole(Line line, int before) {
    boolean last = before + 1 == actions;
    if (line.isOpen() && before < actions && (!last || length(line.text()) < lastLength)) {
      throw cut(line.number(), "it ends inside a line, after " + share(before));
    }
  }

  /** Refuses a record that ends in some line after too few actions. */
  void checkEnd(int line, int found) {
    if (found < actions) {
      throw cut(line, "it ends after " + share(found));
    }
  }

  private String share(int found) {
    return found + " of its " + Words.count(actions, "action");
  }

  private static RecordException cut(int line, String where) {
    return RecordException.at(
        line,
        "the record is cut short: "
            + where
            + ". If that is meant, delete its '# saved with' comment");
  }

  /** Counts an arrow alike however it is typed. */
  private static int length(String line) {
    String plain = line.replace("\u2192", Line.ARROW);
    return plain.codePointCount(0, plain.length());
  }

  /** Returns the line that notes this extent. */
  String comment() {
    String count = "# saved with " + Words.count(actions, "action");
    return actions == 0 ? count : count + ", the last of " + lastLength + " characters";
  }
}
