package io.github.catanengine.variants.soccer;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A team threw the dice for one side of the match. */
public final class BallKicked implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("soccer-field/ball-kicked", "{player} kicks {score:number}");
  private static final Wording WITH_CITY =
      Wording.of(
          "soccer-field/ball-kicked.with-city",
          "{player} kicks {score:number}, with 1 for the city");
  private static final Wording VISITORS =
      Wording.of(
          "soccer-field/ball-kicked.visitors", "{player} kicks {score:number} for the visitors");
  private static final Wording VISITORS_WITH_CITY =
      Wording.of(
          "soccer-field/ball-kicked.visitors-with-city",
          "{player} kicks {score:number} for the visitors, with 1 for the city");

  static final Codec<BallKicked> CODEC =
      Codec.of(
          "ball-kicked",
          BallKicked.class,
          BallKicked::new,
          Field.of("player", Form.PLAYER, BallKicked::player),
          Field.of("side", Sides.FORM, BallKicked::side),
          Field.of("dice", Form.OUTCOME, BallKicked::dice),
          Field.of("bonus", Form.NUMBER, BallKicked::bonus));

  private final Player player;
  private final Optional<Player> side;
  private final Outcome dice;
  private final int bonus;

  private BallKicked(Player player, Optional<Player> side, Outcome dice, int bonus) {
    checkArgument(Odds.twoDice().weight(dice) > 0, "two dice cannot show %s", dice);
    checkArgument(bonus == 0 || bonus == 1, "a kick's bonus is 0 or 1, not %s", bonus);
    this.player = requireNonNull(player);
    this.side = requireNonNull(side);
    this.dice = requireNonNull(dice);
    this.bonus = bonus;
  }

  /** Returns the event. */
  public static BallKicked of(Player player, Optional<Player> side, Outcome dice, int bonus) {
    return new BallKicked(player, side, dice, bonus);
  }

  /** Returns who threw. */
  public Player player() {
    return player;
  }

  /** Returns the team for which the throw counts, or nothing for the visitors. */
  public Optional<Player> side() {
    return side;
  }

  /** Returns the two faces. */
  public Outcome dice() {
    return dice;
  }

  /** Returns 1 for a city on the side's team spot, and otherwise 0. */
  public int bonus() {
    return bonus;
  }

  /** Returns the side's score: the dice and the bonus. */
  public int score() {
    return dice.total() + bonus;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BallKicked that
        && player.equals(that.player)
        && side.equals(that.side)
        && dice.equals(that.dice)
        && bonus == that.bonus;
  }

  @Override
  public int hashCode() {
    return Objects.hash("BallKicked", player, side, dice, bonus);
  }

  @Override
  public Sentence sentence() {
    Wording plain = side.isEmpty() ? VISITORS : WORDING;
    Wording withCity = side.isEmpty() ? VISITORS_WITH_CITY : WITH_CITY;
    return (bonus == 0 ? plain : withCity).with(player, score());
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
