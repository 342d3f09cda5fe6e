package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stakes one resource card on a side of the match, as a spectator. */
public final class Bet implements Action {
  static final Codec<Bet> CODEC =
      Codec.of(
          "bet",
          Bet.class,
          Bet::new,
          Field.player(),
          Field.of("stake", Form.RESOURCE, Bet::stake),
          Field.of("side", Sides.FORM, Bet::side).after("on"));

  private final Player player;
  private final Resource stake;
  private final Optional<Player> side;

  private Bet(Player player, Resource stake, Optional<Player> side) {
    this.player = requireNonNull(player);
    this.stake = requireNonNull(stake);
    this.side = requireNonNull(side);
  }

  /** Returns a bet on a team, or on the visitors if the side is empty. */
  public static Bet of(Player player, Resource stake, Optional<Player> side) {
    return new Bet(player, stake, side);
  }

  /** Returns a bet on a team. */
  public static Bet on(Player player, Resource stake, Player team) {
    return of(player, stake, Optional.of(team));
  }

  /** Returns a bet against a lone team. */
  public static Bet onVisitors(Player player, Resource stake) {
    return of(player, stake, Optional.empty());
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns the kind of card staked. */
  public Resource stake() {
    return stake;
  }

  /** Returns the team that is backed, or nothing for the visitors. */
  public Optional<Player> side() {
    return side;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bet that
        && player.equals(that.player)
        && stake.equals(that.stake)
        && side.equals(that.side);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Bet", player, stake, side);
  }

  @Override
  public String toString() {
    return player + " bet " + stake + " on " + side.map(Player::name).orElse(Sides.VISITORS);
  }
}
