package io.github.catanengine.model;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.cards.Cards;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A trade offer that still awaits an answer. Immutable, and equal by all its parts. */
public final class OpenOffer implements Worded {
  private static final Wording WORDING =
      Wording.of(
          "offer-made", "{player} offers {gives:cards} for {wants:cards} to {awaited:players}");

  private final Player player;
  private final Cards gives;
  private final Cards wants;
  private final boolean toSeveral;
  private final ImmutableList<Player> awaited;

  private OpenOffer(
      Player player, Cards gives, Cards wants, boolean toSeveral, List<Player> awaited) {
    this.player = requireNonNull(player);
    this.gives = requireNonNull(gives);
    this.wants = requireNonNull(wants);
    this.toSeveral = toSeveral;
    this.awaited = ImmutableList.copyOf(awaited);
  }

  /** Returns an offer as it is made, with every addressee yet to answer. */
  public static OpenOffer of(Player player, Cards gives, Cards wants, List<Player> addressees) {
    return new OpenOffer(player, gives, wants, addressees.size() > 1, addressees);
  }

  /** Returns this offer once an addressee has answered. */
  public OpenOffer answeredBy(Player addressee) {
    List<Player> left = awaited.stream().filter(other -> !other.equals(addressee)).toList();
    return new OpenOffer(player, gives, wants, toSeveral, left);
  }

  /** Returns who made it. */
  public Player player() {
    return player;
  }

  /** Returns the cards that its maker would give. */
  public Cards gives() {
    return gives;
  }

  /** Returns the cards that its maker asks for. */
  public Cards wants() {
    return wants;
  }

  /**
   * Returns whether it was made to several players. Accepting such an offer does not yet trade: it
   * mirrors the offer back to its maker, who picks a partner.
   */
  public boolean isToSeveral() {
    return toSeveral;
  }

  /** Returns the addressees who have not answered, clockwise from the maker. */
  public List<Player> awaited() {
    return awaited;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OpenOffer that
        && player.equals(that.player)
        && gives.equals(that.gives)
        && wants.equals(that.wants)
        && toSeveral == that.toSeveral
        && awaited.equals(that.awaited);
  }

  @Override
  public int hashCode() {
    return Objects.hash(player, gives, wants, toSeveral, awaited);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, gives, wants, awaited);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
