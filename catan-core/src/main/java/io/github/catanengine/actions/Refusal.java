package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import org.jspecify.annotations.Nullable;

/**
 * Why the rules do not allow an action: a stable code, and a sentence for the player. Equal by the
 * code and the English message.
 */
public final class Refusal implements Worded {
  private final Code code;
  private final Sentence sentence;

  private Refusal(Code code, Sentence sentence) {
    this.code = requireNonNull(code);
    this.sentence = requireNonNull(sentence);
  }

  /** Returns a refusal. The message must tell nothing that is secret from the player who acted. */
  public static Refusal of(Code code, String message) {
    return new Refusal(code, Sentence.prose(requireNonNull(message)));
  }

  /** Returns a refusal that can be translated. It too must tell no secret. */
  public static Refusal of(Code code, Sentence sentence) {
    return new Refusal(code, sentence);
  }

  /** Returns the kind of refusal, for programs. */
  public Code code() {
    return code;
  }

  /** Returns the reason in English. Its wording may change between releases. */
  public String message() {
    return sentence.toString();
  }

  /** Returns the reason as a stable key and typed arguments. One code may have many keys. */
  @Override
  public Sentence sentence() {
    return sentence;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Refusal that
        && code.equals(that.code)
        && message().equals(that.message());
  }

  @Override
  public int hashCode() {
    return 31 * code.hashCode() + message().hashCode();
  }

  @Override
  public String toString() {
    return message() + " (" + code + ")";
  }

  /** A kind of refusal. Variants and later releases add codes. Equal by name. */
  public static final class Code {
    /** Somebody has won. */
    public static final Code GAME_OVER = named("game-over");

    /** The action names a player who is not in this game. */
    public static final Code UNKNOWN_PLAYER = named("unknown-player");

    /** The action, or a card that it names, is not part of this game. */
    public static final Code NOT_IN_GAME = named("not-in-game");

    /** The game is waiting for somebody else. */
    public static final Code NOT_YOUR_TURN = named("not-your-turn");

    /** The game is waiting for something else. */
    public static final Code WRONG_PHASE = named("wrong-phase");

    /** An option, a variant or the kind of turn rules the action out. */
    public static final Code NOT_ALLOWED = named("not-allowed");

    /** The player does not hold the cards. */
    public static final Code NOT_ENOUGH_CARDS = named("not-enough-cards");

    /** The bank does not hold the cards. */
    public static final Code BANK_SHORT = named("bank-short");

    /** The action names the wrong number or kinds of cards. */
    public static final Code WRONG_CARDS = named("wrong-cards");

    /** The place is not on the board. */
    public static final Code OFF_BOARD = named("off-board");

    /** The place is not on land. */
    public static final Code NOT_ON_LAND = named("not-on-land");

    /** A piece already stands there. */
    public static final Code OCCUPIED = named("occupied");

    /** A building stands on a neighbouring corner. */
    public static final Code DISTANCE_RULE = named("distance-rule");

    /** The player's roads and buildings do not reach the place. */
    public static final Code NOT_CONNECTED = named("not-connected");

    /** A city needs the player's own settlement. */
    public static final Code NO_SETTLEMENT = named("no-settlement");

    /** All the player's pieces of that kind are on the board. */
    public static final Code NO_PIECE_LEFT = named("no-piece-left");

    /** The development deck is empty. */
    public static final Code DECK_EMPTY = named("deck-empty");

    /** The player has no such development card. */
    public static final Code NO_SUCH_CARD = named("no-such-card");

    /** The development card was bought this turn. */
    public static final Code CARD_TOO_NEW = named("card-too-new");

    /** A development card has been played this turn. */
    public static final Code CARD_ALREADY_PLAYED = named("card-already-played");

    /** Road Building has no road to place. */
    public static final Code NO_ROAD_POSSIBLE = named("no-road-possible");

    /** The robber may not go to, or stay on, that hex. */
    public static final Code ROBBER_HEX = named("robber-hex");

    /** That player cannot be robbed there, or somebody must be. */
    public static final Code ROBBER_VICTIM = named("robber-victim");

    /** An offer is addressed to a player who cannot take it. */
    public static final Code WRONG_PARTNER = named("wrong-partner");

    /** There is no such offer to answer or withdraw. */
    public static final Code NO_SUCH_OFFER = named("no-such-offer");

    /** The outcome supplied by the host cannot happen. */
    public static final Code IMPOSSIBLE_OUTCOME = named("impossible-outcome");

    /** The action was chosen for a moment of the game that has passed. */
    public static final Code STALE = named("stale");

    /** The player has resigned. */
    public static final Code RESIGNED = named("resigned");

    private final String name;

    private Code(String name) {
      this.name = Words.checkName(name);
    }

    /**
     * Returns the code of that name.
     *
     * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
     */
    public static Code named(String name) {
      return new Code(name);
    }

    /** Returns the name, which never changes. */
    public String name() {
      return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Code that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
