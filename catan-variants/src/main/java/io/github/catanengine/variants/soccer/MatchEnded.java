package io.github.catanengine.variants.soccer;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bets are settled and the prizes taken, so the turn goes on. */
public final class MatchEnded implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("soccer-field/match-ended", "the match is over");

  private static final MatchEnded INSTANCE = new MatchEnded();

  static final Codec<MatchEnded> CODEC =
      Codec.of("match-ended", MatchEnded.class, List.of(), values -> INSTANCE);

  private MatchEnded() {}

  /** Returns the event. */
  public static MatchEnded of() {
    return INSTANCE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MatchEnded;
  }

  @Override
  public int hashCode() {
    return "MatchEnded".hashCode();
  }

  @Override
  public Sentence sentence() {
    return WORDING.with();
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
