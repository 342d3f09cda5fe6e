package io.github.catanengine.spi;

import java.util.Collection;

/**
 * The rest of a record's line, for a variant to read word by word. Only this library implements it.
 * Letter case and synonyms are taken care of. A method that does not find what it reads throws
 * IllegalArgumentException, as the variant may, and the reader reports that at the line.
 */
public interface Phrase {
  /** Returns whether a word is left. */
  boolean hasNext();

  /** Returns whether the next word is a count. */
  boolean atCount();

  /** Takes the next word if it is this one. */
  boolean skip(String word);

  /** Takes one value, spelled as in an action. A list takes all that is left. */
  <T> T read(Form<T> form);

  /** Takes one of some words. */
  String oneOf(Collection<String> words);

  /**
   * Fails a check unless what the line claims equals the fact. The line must have been read to its
   * end.
   *
   * @param subject what is checked, such as "red's chits"
   */
  void compare(String subject, Object fact, Object claim);
}
