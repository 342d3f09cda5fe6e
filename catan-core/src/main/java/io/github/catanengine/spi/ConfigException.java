package io.github.catanengine.spi;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Thrown for players, options, a board and variants that do not go together. It tells which of them
 * is at fault, so that a caller can point there without reading the message. A variant may throw
 * one too; a plain IllegalArgumentException of its own becomes one about that variant.
 */
public final class ConfigException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The part of a configuration that is at fault. Later releases may add some. */
  public enum Subject {
    /** The {@linkplain ConfigException#players number of players}. */
    SEATS,
    /** A player's {@linkplain ConfigException#word name}. */
    PLAYER_NAME,
    /** An option, known by its {@linkplain ConfigException#word key}. */
    OPTION,
    /** The board. */
    BOARD,
    /** Something is left to the seed, and there is none. */
    MISSING_SEED,
    /** No variant has that {@linkplain ConfigException#word name}. */
    UNKNOWN_VARIANT,
    /** A variant turns down its settings or the game, or several variants conflict. */
    VARIANT
  }

  private final Subject subject;
  private final @Nullable String word;
  private final int players;
  private final ImmutableList<String> variants;

  private ConfigException(
      Subject subject,
      @Nullable String word,
      int players,
      List<String> variants,
      @Nullable String message) {
    super(message);
    this.subject = subject;
    this.word = word;
    this.players = players;
    this.variants = ImmutableList.copyOf(variants);
  }

  /** Returns the fault in a number of players, which the base game or some variants do not seat. */
  public static ConfigException seats(int players, List<String> variants, String message) {
    return new ConfigException(Subject.SEATS, null, players, variants, message);
  }

  /** Returns the fault in a player's name. */
  public static ConfigException playerName(String name, String message) {
    return new ConfigException(Subject.PLAYER_NAME, name, 0, List.of(), message);
  }

  /** Returns the fault in the option with a key, such as {@code setup}. */
  public static ConfigException option(String key, String message) {
    return new ConfigException(Subject.OPTION, key, 0, List.of(), message);
  }

  /** Returns the fault in a board, on which the base game or some variants cannot be played. */
  public static ConfigException board(List<String> variants, String message) {
    return new ConfigException(Subject.BOARD, null, 0, variants, message);
  }

  /** Returns the fault of having no seed, which the board or some variants need. */
  public static ConfigException missingSeed(List<String> variants, String message) {
    return new ConfigException(Subject.MISSING_SEED, null, 0, variants, message);
  }

  /** Returns the fault of naming a variant that is not there. */
  static ConfigException unknownVariant(String name, String message) {
    return new ConfigException(Subject.UNKNOWN_VARIANT, name, 0, List.of(), message);
  }

  /** Returns the fault in one variant, or in several together. */
  public static ConfigException variant(List<String> variants, String message) {
    return new ConfigException(Subject.VARIANT, null, 0, variants, message);
  }

  /**
   * Returns what to throw for a variant's objection: the fault in that variant, or the objection
   * itself if it is of a subclass, which callers may catch.
   */
  static IllegalArgumentException from(String variant, IllegalArgumentException objection) {
    if (objection.getClass() != IllegalArgumentException.class) {
      return objection;
    }
    ConfigException fault =
        new ConfigException(Subject.VARIANT, null, 0, List.of(variant), objection.getMessage());
    fault.initCause(objection);
    return fault;
  }

  /** Returns the part that is at fault. */
  public Subject subject() {
    return subject;
  }

  /** Returns the player's name, option's key or unknown variant's name, if that is the subject. */
  public Optional<String> word() {
    return Optional.ofNullable(word);
  }

  /** Returns the number of players that was asked for, if that is the subject. */
  public OptionalInt players() {
    return subject == Subject.SEATS ? OptionalInt.of(players) : OptionalInt.empty();
  }

  /** Returns the names of the variants that have a part in the fault: none for the base game's. */
  public List<String> variants() {
    return variants;
  }
}
