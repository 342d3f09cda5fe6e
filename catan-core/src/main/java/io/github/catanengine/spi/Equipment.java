package io.github.catanengine.spi;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Island;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;

/**
 * The box of components, as {@link Variant#equip} changes it. Counts add to what the base game and
 * other variants put in, and a negative count takes some out.
 *
 * <p>The more kinds of card a game has, the fewer of each it can count: 2,046 with five kinds, 126
 * with eight, 30 with ten. The same holds for development cards.
 *
 * <p>Only this library implements this interface, and later releases may add methods.
 */
public interface Equipment {
  /**
   * Sets how many may play, within 2 to 15, in place of the base game's 2 to 4. Where several
   * variants do so, a game must suit them all.
   */
  void seats(int least, int most);

  /**
   * Adds to the most who may play, whether the base game or a variant sets that. No game seats more
   * than 15.
   */
  void addSeats(int count);

  /** Adds cards to the bank, of a base kind or a new one. */
  void addResources(int count, Resource resource);

  /** Adds cards to the development deck, of a base kind or a new one. */
  void addDevelopmentCards(int count, DevelopmentCard card);

  /** Adds pieces to each player's supply, of a base kind or a new one, up to 999 of a kind. */
  void addPieces(int count, Piece piece);

  /** Allows a new kind of terrain on the board. */
  void addTerrain(Terrain terrain);

  /**
   * Deals variable and random boards from another island, and rules out the beginner board. Two
   * variants that do so conflict.
   */
  void island(Island island);

  /**
   * Reworks a named board once it is dealt, with a generator derived from the seed. A custom board
   * is played as given, since a saved game spells out the reworked one.
   */
  void changeBoard(BiFunction<Board, RandomGenerator, Board> change);

  /** Refuses any game that also has the variant of that name. */
  void conflictsWith(String variant);

  /** Adds pieces of a new kind to each player's supply, with what one costs. */
  void addPieces(int count, Piece piece, Cards cost);

  /**
   * Adds an owner of pieces who never acts, holds no card and gets no production. Players and
   * neutrals together are 15 at most.
   *
   * @param name lower-case words joined by hyphens, which no player can then have as a name
   */
  void addNeutral(String name);

  /** Lets a spelled-out board have land that takes a number token, but has none. */
  void allowBlankHexes();

  /**
   * Says where the robber starts on a spelled-out board that does not place it, in place of the
   * first desert. With nothing it starts off the board.
   */
  void robberStart(Function<Board, Optional<Hex>> start);

  /**
   * Brings a map, for games whose board is not spelled out, and rules out the beginner board. With
   * a variant that brings an {@link #island} or another map, the board must be spelled out.
   */
  void map(Hook.Deal map);

  /** Empties the development deck, also of what other variants put in. */
  void removeDevelopmentCards();

  /** Returns the game's variants, in the order in which they compose, and not yet resolved. */
  List<Variant> variants();

  /**
   * Makes changes that depend on how many play, once that is known. They may only change the counts
   * of kinds that are in the box anyway.
   */
  void forPlayers(IntConsumer changes);
}
