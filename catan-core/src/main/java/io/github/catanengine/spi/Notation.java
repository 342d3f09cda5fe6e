package io.github.catanengine.spi;

import io.github.catanengine.board.Place;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A variant's own lines and words in records. Only this library implements it.
 *
 * <p>Position lines are carried out once the base game's pieces and cards are in place: kind by
 * kind as they were declared, and within a kind as they were written. No reaction hears them. A
 * writer gives the rest of each line that it needs, and none for what is as it starts.
 */
public interface Notation {
  /** Accepts another word for a verb, or for any word of a field or an outcome. */
  void synonym(String word, String meaning);

  /**
   * Adds the lines of a counter: {@code has red chits 2} and {@code check chits red 2}, or for a
   * shared one {@code reserve 9} and {@code check reserve 9}.
   */
  void counter(Counter counter);

  /** Adds the position line {@code has PLAYER WORD ...}. It takes the place of a piece's line. */
  void holding(
      String word, Hook.HoldingReader reader, BiFunction<Game, Player, List<String>> writer);

  /** Adds the position line {@code WORD ...}. */
  void statement(
      String word, BiConsumer<Table, Phrase> reader, Function<Game, List<String>> writer);

  /** Names the places whose pieces the variant's own lines put there, so that no other does. */
  void writesPiecesOn(Function<Game, Collection<? extends Place>> places);

  /** Adds the line {@code check WORD ...}, which reads its claim and {@link Phrase#compare}s it. */
  void check(String word, BiConsumer<Game, Phrase> check);
}
