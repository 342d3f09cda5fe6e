package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two players exchanged cards. */
public final class PlayersTraded implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "players-traded", "{player} trades {gave:cards} for {got:cards} with {partner:player}");

  private final Player player;
  private final Player partner;
  private final Cards gave;
  private final Cards got;

  private PlayersTraded(Player player, Player partner, Cards gave, Cards got) {
    this.player = requireNonNull(player);
    this.partner = requireNonNull(partner);
    this.gave = requireNonNull(gave);
    this.got = requireNonNull(got);
  }

  /** Returns the event. */
  public static PlayersTraded of(Player player, Player partner, Cards gave, Cards got) {
    return new PlayersTraded(player, partner, gave, got);
  }

  /** Returns who made the offer. */
  public Player player() {
    return player;
  }

  /** Returns who accepted it. */
  public Player partner() {
    return partner;
  }

  /** Returns the cards that the maker gave. */
  public Cards gave() {
    return gave;
  }

  /** Returns the cards that the maker got. */
  public Cards got() {
    return got;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayersTraded that
        && player.equals(that.player)
        && partner.equals(that.partner)
        && gave.equals(that.gave)
        && got.equals(that.got);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PlayersTraded", player, partner, gave, got);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, gave, got, partner);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
