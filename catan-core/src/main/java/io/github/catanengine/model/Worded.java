package io.github.catanengine.model;

/**
 * Something that can be said in any language, such as a refusal or one of this library's events.
 */
public interface Worded {
  /**
   * Returns what to say. An event's wordings are static fields of its class, which is where a
   * phrasebook finds them.
   */
  Sentence sentence();
}
