package io.github.catanengine.model;

import io.github.catanengine.internal.text.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Somewhere resource cards lie: the bank, a hand, or a variant's open pile. Equal by value. */
public final class Pile implements Worded {
  private static final Wording HAND = Wording.of("pile.hand", "{player}");
  private static final Wording THE_BANK = Wording.of("pile.bank", "the bank");
  private static final Wording OPEN = Wording.of("pile.open", "the {name:word}");

  /** The bank. */
  public static final Pile BANK = new Pile("bank", Optional.empty());

  private final String name;
  private final Optional<Player> owner;

  private Pile(String name, Optional<Player> owner) {
    this.name = name;
    this.owner = owner;
  }

  /** Returns a player's hand. */
  public static Pile hand(Player player) {
    return new Pile("hand", Optional.of(player));
  }

  /**
   * Returns a pile outside the hands, whose cards everybody can see. {@code named("bank")} is the
   * bank.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static Pile named(String name) {
    return new Pile(Words.checkName(name), Optional.empty());
  }

  /** Returns the pile's name, which is {@code hand} for every hand. */
  public String name() {
    return name;
  }

  /** Returns whose hand this is, if it is one. */
  public Optional<Player> owner() {
    return owner;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Pile that && name.equals(that.name) && owner.equals(that.owner));
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + owner.hashCode();
  }

  @Override
  public Sentence sentence() {
    return owner.map(HAND::with).orElseGet(() -> equals(BANK) ? THE_BANK.with() : OPEN.with(name));
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
