package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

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

/** One side scored more than the other. */
public final class MatchWon implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "soccer-field/match-won",
          "{winner:player} wins the match {winningScore:number} to {losingScore:number}");
  private static final Wording VISITORS =
      Wording.of(
          "soccer-field/match-won.visitors",
          "the visitors win the match {winningScore:number} to {losingScore:number}");

  static final Codec<MatchWon> CODEC =
      Codec.of(
          "match-won",
          MatchWon.class,
          MatchWon::new,
          Field.of("winner", Sides.FORM, MatchWon::winner),
          Field.of("winningScore", Form.NUMBER, MatchWon::winningScore),
          Field.of("losingScore", Form.NUMBER, MatchWon::losingScore));

  private final Optional<Player> winner;
  private final int winningScore;
  private final int losingScore;

  private MatchWon(Optional<Player> winner, int winningScore, int losingScore) {
    this.winner = requireNonNull(winner);
    this.winningScore = winningScore;
    this.losingScore = losingScore;
  }

  /** Returns the event. */
  public static MatchWon of(Optional<Player> winner, int winningScore, int losingScore) {
    return new MatchWon(winner, winningScore, losingScore);
  }

  /** Returns the team that won, or nothing for the visitors. */
  public Optional<Player> winner() {
    return winner;
  }

  /** Returns the winner's score. */
  public int winningScore() {
    return winningScore;
  }

  /** Returns the loser's score. */
  public int losingScore() {
    return losingScore;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MatchWon that
        && winner.equals(that.winner)
        && winningScore == that.winningScore
        && losingScore == that.losingScore;
  }

  @Override
  public int hashCode() {
    return Objects.hash("MatchWon", winner, winningScore, losingScore);
  }

  @Override
  public Sentence sentence() {
    return winner
        .map(team -> WORDING.with(team, winningScore, losingScore))
        .orElseGet(() -> VISITORS.with(winningScore, losingScore));
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
