package io.github.catanengine.variants.soccer;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The field's number was rolled and paid, and a match begins. */
public final class MatchStarted implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "soccer-field/match-started",
          "a match begins between {first:player} and {second:player}");
  private static final Wording VISITORS =
      Wording.of(
          "soccer-field/match-started.visitors",
          "a match begins between the visitors and {team:player}");

  static final Codec<MatchStarted> CODEC =
      Codec.of(
          "match-started",
          MatchStarted.class,
          MatchStarted::new,
          Field.of("teams", Form.PLAYER.list(), MatchStarted::teams),
          Field.of("bettors", Form.PLAYER.list(), MatchStarted::bettors));

  private final List<Player> teams;
  private final List<Player> bettors;

  private MatchStarted(List<Player> teams, List<Player> bettors) {
    checkArgument(
        teams.size() == 1 || (teams.size() == 2 && !teams.get(0).equals(teams.get(1))),
        "a match has one team or two different ones, not %s",
        teams);
    this.teams = List.copyOf(teams);
    this.bettors = List.copyOf(bettors);
  }

  /** Returns the event. */
  public static MatchStarted of(List<Player> teams, List<Player> bettors) {
    return new MatchStarted(teams, bettors);
  }

  /** Returns the one or two teams, clockwise from the player on turn. */
  public List<Player> teams() {
    return teams;
  }

  /** Returns the spectators who hold a card, in the order in which they may bet. */
  public List<Player> bettors() {
    return bettors;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MatchStarted that
        && teams.equals(that.teams)
        && bettors.equals(that.bettors);
  }

  @Override
  public int hashCode() {
    return Objects.hash("MatchStarted", teams, bettors);
  }

  @Override
  public Sentence sentence() {
    return (teams.size() == 1 ? VISITORS : WORDING).with(teams.toArray());
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
