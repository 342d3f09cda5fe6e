package io.github.catanengine.variants.soccer;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Both sides scored the same. */
public final class MatchDrawn implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("soccer-field/match-drawn", "the match is a draw at {score:number} all");

  static final Codec<MatchDrawn> CODEC =
      Codec.of(
          "match-drawn",
          MatchDrawn.class,
          MatchDrawn::new,
          Field.of("score", Form.NUMBER, MatchDrawn::score));

  private final int score;

  private MatchDrawn(int score) {
    this.score = score;
  }

  /** Returns the event. */
  public static MatchDrawn of(int score) {
    return new MatchDrawn(score);
  }

  /** Returns the score of either side. */
  public int score() {
    return score;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MatchDrawn that && score == that.score;
  }

  @Override
  public int hashCode() {
    return Objects.hash("MatchDrawn", score);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(score);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
